package mistake

import (
	"slices"
	"testing"
)

func TestFindSmallest(t *testing.T) {
	a, b, c := Lookup("no-pair-up"), Lookup("no-pair-down"), Lookup("off-by-one")
	keys := Select((*Mistake).ChangesKey)
	for _, test := range []struct {
		name       string
		candidates Set
		maxSize    int
		explains   func(Set) bool
		expected   []Set
	}{
		{"empty set", a | b, 2, func(Set) bool { return true }, []Set{0}},
		{"no supersets", a | b | c, 3, func(s Set) bool { return s&b != 0 }, []Set{b}},
		{"ties", a | b | c, 3, func(s Set) bool { return s&c != 0 && s != c }, []Set{a | c, b | c}},
		{"above maxSize", a | b | c, 2, func(s Set) bool { return s == a|b|c }, nil},
		{"two keys in one solver", keys, 2, func(s Set) bool { return s == keys }, nil},
	} {
		if got := FindSmallest(test.candidates, test.maxSize, test.explains); !slices.Equal(got, test.expected) {
			t.Errorf("%s: got %v, expected %v", test.name, got, test.expected)
		}
	}
}

func TestWithImplied(t *testing.T) {
	for name, expected := range map[string][]string{
		"never-two-down":    {"no-pair-down", "never-two-down", "prefer-one-down"},
		"never-one-up":      {"never-one-up", "prefer-two-up"},
		"skip-empty-floors": {"skip-empty-floors"},
		"off-by-one":        {"off-by-one"},
	} {
		if got := Lookup(name).WithImplied().Names(); !slices.Equal(got, expected) {
			t.Errorf("%s: got %v, expected %v", name, got, expected)
		}
	}
}
