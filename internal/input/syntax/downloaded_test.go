package syntax

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/rtg/rtg/internal/engine/state"
	"github.com/rtg/rtg/internal/input/element"
)

// generateDownloadedText writes a puzzle of real size, with names that mean something else to the grammar too.
func generateDownloadedText(random *rand.Rand) string {
	names := strings.Fields("tin tinium iron a an and the e gen up floor first f1 2 3rd nothing elevator chip hm on " +
		"rutherfordium rutherforxium ruthenium ununununium unununununium abcdefghxijklmnop abcdefghyijklmnop")
	random.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
	floors := make([][]string, 1+random.IntN(11))
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	for _, name := range names[:random.IntN(12)] {
		for _, noun := range []string{" generator", "-compatible microchip"} {
			floor := &floors[random.IntN(len(floors))]
			if len(*floor) > 0 {
				*floor = append(*floor, pick(", ", ", and ", " and "))
			}
			*floor = append(*floor, pick("a ", "an ")+name+noun)
		}
	}
	text := ""
	for floor, items := range floors {
		if len(items) == 0 {
			items = []string{"nothing relevant"}
		}
		text += "The " + element.Ordinals[floor+1] + " floor contains " + strings.Join(items, "") + pick(".\n", ".\r\n")
	}
	return text
}

func formatPuzzle(p Puzzle) string {
	s := fmt.Sprint(p.Elevator, p.Described, p.Interpretation)
	for i, pair := range p.Pairs {
		s += fmt.Sprint(" ", p.Name(i), pair.Floors)
	}
	return s
}

func TestDownloadMatcherAgreesWithGrammar(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	const attemptCount = 20_000
	matchCount := 0
	for range attemptCount {
		text := []byte(generateDownloadedText(random))
		switch index := random.IntN(len(text)); random.IntN(4) {
		case 0:
			text = text[:index]
		case 1:
			text[index] = "aeG. ,\n#"[random.IntN(8)]
		}
		fastResult, ok := matchDownloaded(text)
		if !ok {
			continue
		}
		matchCount++
		if p, err := readByGrammar(text, state.Building{}); err != nil || formatPuzzle(p) != formatPuzzle(fastResult) {
			t.Fatalf("the matcher gives %s, but the grammar does not (%v):\n%s", formatPuzzle(fastResult), err, text)
		}
	}
	if matchCount < attemptCount/5 {
		t.Errorf("the matcher accepted only %d of %d", matchCount, attemptCount)
	}
}
