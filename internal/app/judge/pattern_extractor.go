package judge

import (
	"cmp"

	"github.com/rtg/rtg"
	"github.com/rtg/rtg/internal/app/judge/verdict"
)

// A patternExtractor takes the matches of Config.AnswerPattern for the parts, in order.
type patternExtractor struct {
	locations   [2]*location // by part; nil if there is no match for it
	isAmbiguous bool         // there are more matches than parts
}

func newPatternExtractor(runs []*testRun, requestedPart int) patternExtractor {
	matches := listLocations(runs)
	for len(matches) > 0 && matches[0].isConstant(runs) {
		matches = matches[1:]
	}
	var x patternExtractor
	switch len(matches) {
	case 0:
	case 1:
		x.locations[cmp.Or(requestedPart, 1)-1] = matches[0]
	case 2:
		x.locations = [2]*location(matches)
	default:
		x.isAmbiguous = true
	}
	return x
}

func (x patternExtractor) locateAnswer(part int) confidence {
	if x.locations[part-1] == nil {
		return absent
	}
	return certain
}

func (x patternExtractor) extractAnswer(run *testRun, part int) answer {
	l := x.locations[part-1]
	n, isFound := l.findNumber(run)
	switch {
	case x.isAmbiguous:
		return answer{confidence: uncertain}
	case !isFound:
		return answer{confidence: absent}
	case n.value == run.expected[part-1], n.value == rtg.None, l.isAligned(run):
		return answer{n, certain}
	}
	return answer{n, uncertain}
}

func (patternExtractor) explainAnswer(a answer, _ *testRun) (verdict.Reason, bool) {
	if a.confidence == absent {
		return verdict.NoMatch, true
	}
	return verdict.AmbiguousMatch, true
}
