package judge

import (
	"cmp"
	"context"

	"github.com/rtg/rtg/internal/app/judge/verdict"
)

// buildVerdict grades every run with the final extractor.
func (s *session) buildVerdict(ctx context.Context, e evidence, hasNameCollision bool) verdict.Verdict {
	v := verdict.Verdict{
		Total: len(s.suite), Tried: len(e.runs), Parts: e.listParts(),
		HasNameCollision: hasNameCollision, AssumesFivePairs: e.assumesFivePairs,
		ExternalInput: s.solver.ExternalInput(),
	}
	for _, run := range e.runs {
		failure := e.gradeRun(run)
		v.All.Add(failure)
		if run.isOfficial() {
			v.Official.Add(failure)
		}
		v.LeftChildren = v.LeftChildren || run.LeftChildren
	}
	run, failure := e.findSmallestFailure()
	if failure == nil {
		return v
	}
	v.Failure = failure
	failure.Puzzle, failure.Output = run.buildPuzzle(), run.outputTail
	failure.IsFinished = run.isFinished()
	failure.IsLastPart = failure.Part == 2 || e.extractor.locateAnswer(2) == absent
	isInputFileUnproven := s.config.InputFile != "" && v.All.Passed == 0
	failure.MayIgnoreInput = run.IgnoredStdin || isInputFileUnproven
	if failure.Status == verdict.Unreadable && e.hasConstantOutput() {
		failure.Status, failure.Reason, failure.IsUncertain = verdict.IgnoresInput, verdict.ConstantOutput, true
	}

	mentionedPaths, projectPaths := s.listOmissions(failure)
	if failure.Status == verdict.Crashed && len(mentionedPaths) > 0 {
		failure.IsUncertain = true // the copy may be the cause
	}
	if !failure.IsUncertain && !hasNameCollision {
		v.Mistakes = nameMistakes(ctx, e)
	}
	v.OmittedPaths = mentionedPaths
	// A pass shows that the copy is sufficient, and a named mistake that the cause is in the solver.
	if v.All.Passed == 0 && len(v.Mistakes) == 0 {
		v.OmittedPaths = append(v.OmittedPaths, projectPaths...)
	}
	return v
}

// listOmissions returns the paths missing from the copy that the error message of failure names, and
// the others in the project.
func (s *session) listOmissions(failure *verdict.Failure) (mentionedPaths, projectPaths []string) {
	switch failure.Status {
	case verdict.IgnoresInput:
		return nil, nil
	case verdict.Wrong: // Line is an answer, not an error message
		return s.solver.ListOmissions("")
	}
	return s.solver.ListOmissions(cmp.Or(failure.Line, failure.Output))
}
