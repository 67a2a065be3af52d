package judge

import "github.com/rtg/rtg"

// The thresholds for a number to track the expected answer.
const (
	minTrackingOffset = -12 // the error of a solver that omits one pair
	maxTrackingOffset = 2   // the error of a solver that counts the start and the goal as steps
	minTrackedAnswers = 3   // fewer distinct answers can share an offset by chance
)

// A location identifies the corresponding number in every run.
type location struct {
	numberKey
	index int // among the numbers with that key
	count int // the largest number of those in any run
}

// listLocations returns the locations of all numbers in runs, in order of first occurrence.
func listLocations(runs []*testRun) (locations []*location) {
	var keys []numberKey
	counts := map[numberKey]int{}
	for _, run := range runs {
		for key, numbers := range run.numbers.all() {
			if counts[key] == 0 {
				keys = append(keys, key)
			}
			counts[key] = max(counts[key], len(numbers))
		}
	}
	for _, key := range keys {
		for index := range counts[key] {
			locations = append(locations, &location{key, index, counts[key]})
		}
	}
	return locations
}

// findNumber returns the number at l in run. A nil location has none.
func (l *location) findNumber(run *testRun) (n number, isFound bool) {
	if l == nil || l.index >= len(run.numbers.byKey[l.numberKey]) {
		return number{}, false
	}
	return run.numbers.byKey[l.numberKey][l.index], true
}

// isAligned reports whether no number is missing from run that would shift another into l. An
// unfinished run lacks only its last numbers, and so does one whose part 2 has no solution.
func (l *location) isAligned(run *testRun) bool {
	return len(run.numbers.byKey[l.numberKey]) == l.count || !run.isFinished() || run.expected[1] == rtg.None
}

// countCorrect counts the runs that have the expected answer to part at l, and those that should have it.
func (l *location) countCorrect(runs []*testRun, part int) (correct, total int) {
	for _, run := range runs {
		n, isFound := l.findNumber(run)
		expected := run.expected[part-1]
		if expected == rtg.None || !isFound && !run.isFinished() {
			continue
		}
		total++
		if isFound && n.value == expected {
			correct++
		}
	}
	return correct, total
}

func (l *location) isAlwaysCorrect(runs []*testRun, part int) bool {
	correct, total := l.countCorrect(runs, part)
	return correct > 0 && correct == total
}

// tracksExpected reports whether the number is always correct, or has the same small offset from
// at least half of the distinct expected answers.
func (l *location) tracksExpected(runs []*testRun, part int) bool {
	seen, countByOffset := map[int]bool{}, map[int]int{}
	for _, run := range runs {
		expected := run.expected[part-1]
		if n, isFound := l.findNumber(run); isFound && expected != rtg.None && !seen[expected] {
			seen[expected] = true
			countByOffset[n.value-expected]++
		}
	}
	for offset, count := range countByOffset {
		if isTrackingOffset(offset) && count >= minTrackedAnswers && 2*count >= len(seen) {
			return true
		}
	}
	return l.isAlwaysCorrect(runs, part)
}

func isTrackingOffset(offset int) bool {
	return minTrackingOffset <= offset && offset <= maxTrackingOffset
}

// isConstant reports whether the number is the same in every run, although the expected answer differs
// from it. A labelled "no solution" is exempt, since a broken search can fail on every puzzle.
func (l *location) isConstant(runs []*testRun) bool {
	values := map[int]bool{}
	for _, run := range runs {
		if n, isFound := l.findNumber(run); isFound {
			values[n.value] = true
		}
	}
	if len(values) != 1 || values[rtg.None] && l.emphasis == labelled {
		return false
	}
	return !l.isAlwaysCorrect(runs, 1) && !l.isAlwaysCorrect(runs, 2)
}
