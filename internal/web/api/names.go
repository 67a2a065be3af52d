package api

import (
	"strconv"
	"strings"

	"github.com/rtg/rtg"
)

// The maximum lengths, in runes, of the label on an item and the caption above a pair.
const (
	maxLabelLength   = 3
	maxCaptionLength = 10
)

// A displayName is an element's name in three lengths. Each is unique within a puzzle.
type displayName struct {
	Element string `json:"element"`
	Caption string `json:"caption"`
	Label   string `json:"label"`
}

func buildDisplayNames(pairs []rtg.Pair) []displayName {
	names, usedLabels := make([]displayName, len(pairs)), map[string]bool{}
	// Short symbols have priority, since diagrams and typed moves use them too.
	for i, pair := range pairs {
		names[i].Element = pair.Element
		if len([]rune(pair.Symbol)) <= maxLabelLength {
			names[i].Label = pair.Symbol
			usedLabels[strings.ToLower(pair.Symbol)] = true
		}
	}
	for i, pair := range pairs {
		if names[i].Label == "" {
			names[i].Label = findUnusedLabel([]rune(pair.Symbol), usedLabels)
			usedLabels[strings.ToLower(names[i].Label)] = true
		}
	}

	captionCounts := map[string]int{}
	for i, pair := range pairs {
		names[i].Caption = abbreviateName(pair.Element)
		captionCounts[names[i].Caption]++
	}
	for i, pair := range pairs {
		if captionCounts[names[i].Caption] > 1 {
			names[i].Caption = string([]rune(pair.Element)[:5]) + "… " + names[i].Label
		}
	}
	return names
}

// findUnusedLabel abbreviates symbol to its first and last runes; the last distinguishes it from similar
// symbols. If that label is in usedLabels, a number replaces the last rune.
func findUnusedLabel(symbol []rune, usedLabels map[string]bool) string {
	first := string(symbol[0])
	label := first + string(symbol[len(symbol)-1])
	for n := 1; usedLabels[strings.ToLower(label)]; n++ {
		label = first + strconv.Itoa(n)
	}
	return label
}

// abbreviateName elides the middle of a long name, since names with a common prefix often differ in their
// suffix.
func abbreviateName(element string) string {
	letters := []rune(element)
	if len(letters) <= maxCaptionLength {
		return element
	}
	return string(letters[:5]) + "…" + string(letters[len(letters)-3:])
}
