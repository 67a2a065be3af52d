package judge

import (
	"github.com/rtg/rtg/internal/app/judge/verdict"
)

// An extractor finds a solver's answers in its output. It is immutable, so a run always gives the
// same answers with the same extractor. The rules of both implementations are those of docs/judge.md.
type extractor interface {
	// locateAnswer reports whether the location of the answer to part is known.
	locateAnswer(part int) confidence
	// extractAnswer returns the answer to part in run.
	extractAnswer(run *testRun, part int) answer
	// explainAnswer returns why an answer that is not certain is unreadable,
	// and whether the solver may still be correct.
	explainAnswer(a answer, run *testRun) (reason verdict.Reason, isUncertain bool)
}

// A confidence says whether something has been found in the output.
type confidence int

const (
	absent confidence = iota
	uncertain
	certain
)

// An answer is a solver's answer to one part or, if it is uncertain, the best candidate.
type answer struct {
	number
	confidence confidence
}

// newExtractor calibrates an extractor on runs.
func newExtractor(config Config, runs []*testRun) extractor {
	if config.AnswerPattern != nil {
		return newPatternExtractor(runs, config.Part)
	}
	return newInferredExtractor(runs, config.Part)
}
