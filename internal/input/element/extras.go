package element

import (
	"slices"
	"strconv"
	"strings"
)

// PartTwoNames are the elements that part two adds.
var PartTwoNames = [2]string{"elerium", "dilithium"}

const lowercaseBit = 0x20 // converts an ASCII capital to lower case

// isPrefixOf reports whether name is fullName or an abbreviation of it, such as E or El, in any case.
func isPrefixOf(name, fullName string) bool {
	return name != "" && len(name) <= len(fullName) && strings.EqualFold(name, fullName[:len(name)])
}

// MayBePartTwoName reports whether a name or a symbol may stand for one of [PartTwoNames].
func MayBePartTwoName(name string) bool {
	return isPrefixOf(name, PartTwoNames[0]) || isPrefixOf(name, PartTwoNames[1])
}

// HasPartTwoPairs reports whether both pairs of part two are whole on the first floor. E and D count
// as those pairs, unless A, B and C show that the elements are named by the alphabet.
func (r *Roster) HasPartTwoPairs() bool {
	return r.findPartTwoPair(PartTwoNames[0]) >= 0 && r.findPartTwoPair(PartTwoNames[1]) >= 0
}

// findPartTwoPair returns the pair on the first floor that stands for fullName, or -1.
func (r *Roster) findPartTwoPair(fullName string) int {
	for pair, p := range r.Pairs {
		if r.names[p.nameOffset]|lowercaseBit != fullName[0] || p.Floors != [2]uint8{} {
			continue
		}
		if isPrefixOf(r.Name(pair), fullName) && (p.nameLength > 1 || !r.isNamedByAlphabet()) {
			return pair
		}
	}
	return -1
}

func (r *Roster) isNamedByAlphabet() bool {
	return r.hasLetter('a') && r.hasLetter('b') && r.hasLetter('c')
}

// hasLetter reports whether an element's whole name is the lower-case letter, or its capital.
func (r *Roster) hasLetter(letter byte) bool {
	return slices.ContainsFunc(r.Pairs, func(p Pair) bool {
		return p.nameLength == 1 && r.names[p.nameOffset]|lowercaseBit == letter
	})
}

// WithPartTwoPairs returns a copy with part two's pairs added. A name that is in use gets a number.
func (r *Roster) WithPartTwoPairs() *Roster {
	extended := r.Clone()
	for _, fullName := range PartTwoNames {
		isUsed := map[string]bool{}
		for pair := range r.Pairs {
			if name := r.Name(pair); isPrefixOf(name[:min(2, len(name))], fullName) {
				isUsed[Fold(name)] = true
			}
		}
		name := fullName
		for n := 2; isUsed[name]; n++ {
			name = fullName + strconv.Itoa(n)
		}
		extended.Add([]byte(name))
	}
	return extended
}

// WithoutPartTwoPairs returns a copy without the pairs that [Roster.HasPartTwoPairs] finds. They must be there.
func (r *Roster) WithoutPartTwoPairs() *Roster {
	reduced := r.Clone()
	for _, fullName := range PartTwoNames {
		pair := reduced.findPartTwoPair(fullName)
		reduced.Pairs = slices.Delete(reduced.Pairs, pair, pair+1)
	}
	return reduced
}
