package api

import (
	"flag"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/rtg/rtg"
)

func TestDisplayNamesAreShortAndUnique(t *testing.T) {
	if flag.Set("rapid.seed", "11") != nil || flag.Set("rapid.nofailfile", "true") != nil {
		t.Fatal("cannot set rapid.seed or rapid.nofailfile")
	}
	// A small alphabet and common prefixes and suffixes make collisions likely.
	element := rapid.StringMatching(`(u|uranium|unobtainium)[a12é]{0,3}(ium)?`)
	rapid.Check(t, func(t *rapid.T) {
		var pairs []rtg.Pair
		for _, e := range rapid.SliceOfNDistinct(element, 1, maxPuzzlePairs+2, rapid.ID).Draw(t, "elements") {
			pairs = append(pairs, rtg.Pair{Element: e, Generator: 1, Chip: 1})
		}
		p, err := rtg.New(pairs, 1)
		if err != nil {
			t.Fatal(err)
		}
		labels, captions := map[string]bool{}, map[string]bool{}
		for _, n := range buildDisplayNames(p.Pairs()) {
			label := strings.ToLower(n.Label)
			tooLong := len([]rune(label)) > maxLabelLength || len([]rune(n.Caption)) > maxCaptionLength
			if labels[label] || captions[n.Caption] || tooLong {
				t.Fatalf("%+v is too long, or not unique", n)
			}
			labels[label], captions[n.Caption] = true, true
		}
	})
}
