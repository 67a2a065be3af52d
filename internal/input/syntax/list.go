package syntax

import "slices"

// A list is what a floor contains, in a puzzle or in a plan:
//
//	list  = {item | symbol | "elevator" | "E" | "nothing" | filler | aside}
//	aside = words in parentheses, or after "<-", or in a trailing comment
//
// One list has items in words or symbols, not both.
type list struct {
	items         []token
	elevator      token // its text is nil if the list does not name the elevator
	isEmpty       bool  // it says "nothing"
	inParentheses bool  // its items are in parentheses, as in "F3 (BG) (BM)"
	asideTokens   [][]token
}

func (l *list) hasWords() bool    { return len(l.items) > 0 && l.items[0].is(itemPhrase) }
func (l *list) hasSymbols() bool  { return len(l.items) > 0 && !l.items[0].is(itemPhrase) }
func (l *list) hasElevator() bool { return l.elevator.text != nil }

// hasLongLowercaseSymbol reports whether the list starts with a word such as "lithium", which only ends like a symbol.
func (l *list) hasLongLowercaseSymbol() bool {
	if !l.hasSymbols() {
		return false
	}
	return l.items[0].isUnknown() && !l.items[0].isShortSymbol()
}

// isBlank reports whether the list has no item, elevator or "nothing", like an empty row of a diagram.
func (l *list) isBlank() bool { return len(l.items) == 0 && !l.isEmpty && !l.hasElevator() }

// parse adds tokens to the list. It returns the number that belong to it, and whether the list
// may end there; if not, tokens[size] is the error. Tokens deeper than depth are asides.
func (l *list) parse(tokens []token, depth uint8) (size int, ok bool) {
	for ; size < len(tokens); size++ {
		t := &tokens[size]
		switch {
		case t.depth > depth:
			group := cutGroup(tokens[size:])
			l.parseGroup(group)
			size += len(group) - 1
		case l.acceptsItem(t):
			l.appendItem(tokens[size:])
		case t.is(elevatorWord | letterE):
			if measureElevatorStatement(tokens[size:]) > 0 {
				return size, true
			}
			l.elevator = *t
		case t.is(butWord):
			l.isEmpty = false
		case len(l.items) == 0 && isEmptyMarker(tokens, size):
			l.isEmpty = true
		case isTruncatedAt(tokens, size):
			return size, false
		case t.is(listFiller | articleWord | andWord | containsVerb | copula), t.isWord("one"):
		case l.isEmpty && t.is(itemUnit): // "no items"
		case startsNextFloor(tokens, size):
			return size, true
		default:
			return size, l.isEmpty && !l.hasElevator() // a note may follow "nothing"
		}
	}
	return size, true
}

func (l *list) acceptsItem(t *token) bool {
	switch {
	case l.isEmpty:
		return false
	case t.is(itemPhrase):
		return !l.hasSymbols()
	}
	return !l.hasWords() && t.mayBeSymbol()
}

// appendItem appends tokens[0]. It allocates once for a run of items.
func (l *list) appendItem(tokens []token) {
	if len(l.items) == cap(l.items) {
		count := 1
		for count < len(tokens) && tokens[count].is(itemPhrase|symbolWord|andWord) {
			count++
		}
		l.items = slices.Grow(l.items, max(count, len(l.items)))
	}
	l.items = append(l.items, tokens[0])
}

// parseGroup adds a group that is a part of the list, and records any other as an aside.
func (l *list) parseGroup(group []token) {
	if namesOnlyElevator(group) {
		l.elevator = group[indexClass(group, elevatorWord|letterE)]
		return
	}
	mayBeList := len(l.items) == 0 || l.inParentheses
	if mayBeList && group[0].depth < remarkDepth && containsClass(group, itemPhrase|symbolWord|nothingWord) {
		extended := *l
		if size, ok := extended.parse(group, group[0].depth); ok && size == len(group) {
			*l, l.inParentheses = extended, len(extended.items) > 0
			return
		}
	}
	l.asideTokens = append(l.asideTokens, group)
}

// namesOnlyElevator reports whether tokens name the elevator and nothing else: "E",
// "and the elevator", "the elevator starts here".
func namesOnlyElevator(tokens []token) bool {
	const allowed = elevatorWord | letterE | elevatorConnective | listFiller | andWord | containsVerb
	return containsOnly(tokens, allowed) && containsClass(tokens, elevatorWord|letterE)
}

// isEmptyMarker reports whether tokens[index] marks a list as empty: "nothing", "is empty" or
// "no items", but not "the elevator is empty".
func isEmptyMarker(tokens []token, index int) bool {
	if tokens[index].isWord("no") {
		return getToken(tokens, index+1).isWord("items")
	}
	return tokens[index].is(nothingWord) && !containsClass(tokens[max(index-2, 0):index], elevatorWord)
}

// isTruncatedAt reports whether tokens[index] is an article or a verb that ends the
// sentence, as in a truncated file.
func isTruncatedAt(tokens []token, index int) bool {
	t := &tokens[index]
	return index == len(tokens)-1 && t.is(articleWord|containsVerb) && !t.after.has(colon)
}

// startsNextFloor reports whether tokens[index] is the label of another list, unlike the
// floor in "a boron chip, floor 3."
func startsNextFloor(tokens []token, index int) bool {
	t := &tokens[index]
	switch {
	case !isLabel(tokens, index):
		return false
	case t.is(rowLabel), t.before.has(lineBreak), t.after.has(colon):
		return true
	}
	return !t.after.has(lineBreak | period | comma)
}

// elevatorConnective has the words that may stand between "elevator" and its floor.
const elevatorConnective = copula | stateWord | startWord | onWord | fromWord | floorWord

// measureElevatorStatement returns the number of tokens in the statement that tokens start with, or 0:
//
//	elevator = ("elevator" | "E:") {"is" | "starts" | "on" | ...} floor
func measureElevatorStatement(tokens []token) int {
	subject := &tokens[0]
	index := 1
	for getToken(tokens, index).is(elevatorConnective) {
		index++
	}
	floor, next := getToken(tokens, index), getToken(tokens, index+1)
	switch {
	case !floor.is(anyFloor), floor.before.has(arrow | comma | operator), floor.depth >= remarkDepth:
		return 0
	case floor.is(rowLabel) && floor.before.has(lineBreak): // it may be the first row of a diagram
		return 0
	case subject.after.has(operator): // a variable such as "elevatorFloor" may count from 0 or from 1
		return 0
	case subject.is(elevatorWord):
	case !subject.after.has(colon | equals):
		return 0
	case subject.is(lowercase) && !floor.is(floorLabel): // "e = 3" is source code
		return 0
	}

	switch {
	case next.is(endOfInput), next.depth >= remarkDepth:
		return index + 1
	case next.before.has(comma|semicolon) && next.after.has(colon) && isLabel(tokens, index+1): // the next key
		return index + 1
	}
	return 0
}
