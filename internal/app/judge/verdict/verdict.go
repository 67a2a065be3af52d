// Package verdict declares the result of judging a solver. It is separate from package judge so that
// package report, which is also compiled to WebAssembly, does not depend on os/exec.
package verdict

import (
	"time"

	"github.com/rtg/rtg"
	"github.com/rtg/rtg/internal/diagnostics/mistake"
)

const (
	// MaxOutput is the number of bytes that a solver may print to each stream for one puzzle.
	MaxOutput = 16 << 20
	// OfficialPairCount is the number of pairs in every official input.
	OfficialPairCount = 5
)

// A Verdict is the result of judging a solver.
type Verdict struct {
	Total, Tried  int // puzzles; fewer are tried if one fails or the budget runs out
	All, Official Tally
	Parts         []int // the parts that were judged
	LeftChildren  bool  // the solver left child processes running

	Failure *Failure // on the smallest failing puzzle; nil for a pass

	Mistakes         []mistake.Set // each set alone reproduces every answer
	HasNameCollision bool          // the solver passes once no two elements share their initial
	AssumesFivePairs bool          // the solver passes official layouts, but no smaller puzzle

	OmittedPaths  []string // missing from the solver's copy, and a possible cause of Failure
	ExternalInput string   // the absolute path at which the solver found its puzzle, outside its copy, or ""
}

// MergeMistakes returns the union of Mistakes.
func (v Verdict) MergeMistakes() (union mistake.Set) {
	for _, set := range v.Mistakes {
		union |= set
	}
	return union
}

// A Tally counts puzzles. An uncertain failure counts as neither passed nor failed.
type Tally struct{ Passed, Failed int }

// Add counts the result of one puzzle, which is nil for a pass.
func (t *Tally) Add(failure *Failure) {
	if failure == nil {
		t.Passed++
	} else if !failure.IsUncertain {
		t.Failed++
	}
}

// A Failure describes how the solver failed on one puzzle.
type Failure struct {
	Status      Status
	Reason      Reason // unset for Wrong
	IsUncertain bool   // the solver may be correct, so there is no verdict

	Puzzle   rtg.Puzzle
	Part     int
	Expected int
	Actual   int    // for Wrong; may be rtg.None
	Line     string // the line that contains Actual, or the message of a crash
	Output   string // the end of the solver's output

	ExitStatus     string
	Duration       time.Duration
	IsFinished     bool // the solver exited normally
	IsLastPart     bool // the solver prints no answer after that to Part
	HasAnswered    bool // the solver printed the expected answers before it failed
	MayIgnoreInput bool // nothing shows that the solver read the puzzle
}

// A Status is a class of failure, by its name in JSON.
type Status string

// The statuses.
const (
	Wrong        Status = "wrong"
	Crashed      Status = "crashed"
	Hung         Status = "hung"
	Flooded      Status = "flooded"
	Unreadable   Status = "unreadable"
	IgnoresInput Status = "ignores-input"
)

// A Reason refines a Status.
type Reason int

// The reasons.
const (
	ExitFailure     Reason = iota + 1 // Crashed
	OutputLimit                       // Flooded
	EndlessLoop                       // Hung on a puzzle too small to take so long
	LatencyOutlier                    // Hung for far longer than on the other puzzles
	SlowSolver                        // Hung, and is slow on the other puzzles too
	HangAtStartup                     // Hung on every puzzle so far, and may not have read any
	NoAnswer                          // Unreadable: there is no candidate for the answer
	AmbiguousAnswer                   // Unreadable: no candidate is certain
	NoMatch                           // Unreadable: the pattern does not match
	AmbiguousMatch                    // Unreadable: the pattern's matches do not correspond to the parts
	UnreadStdin                       // IgnoresInput: standard input was not read
	ConstantOutput                    // IgnoresInput: the numbers are the same for every puzzle

	// UnsolvablePartTwo means that a solver of both parts gave no answer to a puzzle that was meant for part 1 alone.
	UnsolvablePartTwo
)
