package syntax

import (
	"cmp"
	"errors"
	"unicode/utf8"

	"github.com/rtg/rtg/internal/input/element"
)

// A sentence is a node of a puzzle's syntax. The parser sets its form, and the classifier decides its role.
type sentence struct {
	form form
	line int

	tokens []token // of prose; for the other forms, see getTokens
	label  token   // the floor of floorForm and elevatorForm; in prose, a label that it starts with
	list           // of floorForm

	hasListIntroducer bool   // a colon or a verb of containing follows the label
	syntaxError       *Error // why prose that starts with a label is not floorForm
	ownerLabel        token  // the label of the floor that prose is an aside of; its text is nil if there is none
	isComment         bool   // the aside is a trailing comment
	precedesList      bool   // prose that ends in a colon, before a floor's list

	resolvedItems []element.Item // the items of a statement, once their names are resolved
}

type form uint8

const (
	proseForm form = iota
	floorForm
	elevatorForm
)

func (s *sentence) isAside() bool { return s.ownerLabel.text != nil }

// locatesElevator reports whether s is an elevator statement, or a floor whose list has the elevator.
func (s *sentence) locatesElevator() bool { return s.form == elevatorForm || s.hasElevator() }

// getTokens returns the tokens of a sentence that is treated as a note.
func (s *sentence) getTokens() []token {
	if s.tokens == nil {
		s.tokens = append([]token{s.label}, s.items...)
		if s.hasElevator() {
			s.tokens = append(s.tokens, s.elevator)
		}
	}
	return s.tokens
}

// The limits that keep memory proportional to the number of items.
const (
	maxRetainedTokens = 500_000 // labels, and the words of notes that the classifier must see
	maxSentenceWords  = 10_000  // besides wordsPerItem for each item
	wordsPerItem      = 4
)

// A puzzleParser is the third stage for a puzzle:
//
//	puzzle   = {sentence}
//	sentence = {[prose] floor | elevator} [prose] | more of the last floor's list
//	floor    = label list
//	label    = "third floor" | "floor 3" | "F3" | "third:" | "3" at the start of a line
//	         | prose that names one floor and ends in a colon
type puzzleParser struct {
	sentences     []*sentence
	retainedCount int
	buffer        []token
	lastNote      []token // the previous sentence, if it has no statement
	hasProse      bool    // some word is in no statement
	err           *Error  // a limit was exceeded

	openFloor        *sentence // the floor whose list the next sentence may continue, or nil
	isListBelowLabel bool      // the open floor has no item on its label's line
	proseLabel       *sentence // the prose that is the open floor's label, until a list follows it
}

// parse returns the statements, and the prose that the classifier must check. With an error, they are those before it.
func (p *puzzleParser) parse(lines *lineReader, handleComment commentHandler) ([]*sentence, *Error) {
	reader := sentenceReader{scanner: newScanner(lines, handleComment), terminators: period, joinsProse: true}
	p.sentences, p.openFloor, p.lastNote, p.err = nil, nil, nil, nil
	for reader.readFirstPhrase(); !reader.isAtEnd(); {
		tokens, err := p.readSentence(&reader)
		if err != nil {
			return p.sentences, err
		}
		p.parseSentence(tokens)
		if p.err != nil {
			return p.sentences, p.err
		}
	}
	err, _ := errors.AsType[*Error](lines.err)
	return p.sentences, err
}

func (p *puzzleParser) readSentence(reader *sentenceReader) ([]token, *Error) {
	tokens, itemCount := p.buffer[:0], 0
	for isComplete := false; !isComplete; {
		start := len(tokens)
		if start >= maxSentenceWords+wordsPerItem*itemCount {
			return nil, newSentenceLimitError(int(tokens[0].line))
		}
		tokens, isComplete = reader.appendSentence(tokens, start+maxSentenceWords)
		for i := start; i < len(tokens) && !isComplete; i++ {
			if tokens[i].is(itemPhrase) || tokens[i].mayBeSymbol() {
				itemCount++
			}
		}
	}
	p.buffer = tokens
	return tokens, nil
}

func newSentenceLimitError(line int) *Error {
	return newError(line, "a sentence exceeds the limit of %d words", maxSentenceWords)
}

func (p *puzzleParser) parseSentence(tokens []token) {
	size := p.parseContinuation(tokens)
	hasStatement := p.parseStatements(tokens[size:])
	isProse := !hasStatement || isStandaloneLabel(tokens)
	if size == 0 && isProse {
		p.joinWrappedNote(tokens)
	} else {
		p.lastNote = p.lastNote[:0]
	}
}

// parseStatements adds the statements in tokens, and the prose around them.
func (p *puzzleParser) parseStatements(tokens []token) (hasStatement bool) {
	// The sentence after a list on its line is an aside: "Floor 2: a tin chip. It also has the elevator."
	var owner token
	if p.openFloor != nil && len(tokens) > 0 && !tokens[0].before.has(lineBreak) {
		owner = p.openFloor.label
	}
	start := 0 // of the prose that has not been added
	// Each label rescans the prose before it, so the search ends once that prose exceeds its limit.
	for i := 0; i < len(tokens) && i-start <= maxSentenceWords; {
		prefix, rest := tokens[start:i], tokens[i:]
		if size := p.parseElevator(prefix, rest); size > 0 {
			i += size
			start, owner = i, token{}
		} else if size := p.parseFloor(prefix, rest); size > 0 {
			i += size
			start, owner = i, rest[0]
		} else {
			i++
		}
	}
	if start < len(tokens) {
		p.parseProse(tokens[start:], owner)
	}
	return start > 0
}

func (p *puzzleParser) addSentence(s *sentence) {
	p.sentences = append(p.sentences, s)
	p.retainedCount += max(len(s.tokens), 1)
	if p.retainedCount > maxRetainedTokens {
		p.err = cmp.Or(p.err, newError(s.line,
			"the labels and the notes that mention the puzzle exceed the limit of %d words", maxRetainedTokens))
	}
}

// parseElevator returns the number of tokens in an elevator statement, or 0.
func (p *puzzleParser) parseElevator(prefix, tokens []token) int {
	if !tokens[0].is(elevatorWord|letterE) || tokens[0].depth >= remarkDepth {
		return 0
	}
	if !containsOnly(prefix, numeral) { // only a bullet may precede it
		return 0
	}
	size := measureElevatorStatement(tokens)
	if size > 0 {
		p.addSentence(&sentence{form: elevatorForm, line: int(tokens[0].line), label: tokens[size-1]})
		p.openFloor = nil
	}
	return size
}

// parseFloor returns the number of tokens in a label and its list, or 0.
func (p *puzzleParser) parseFloor(prefix, tokens []token) int {
	if !isLabel(tokens, 0) {
		return 0
	}
	floor, size := parseLabelAndList(tokens)
	if floor.syntaxError != nil || !isFloorForm(floor, prefix, tokens[size:]) {
		return 0
	}

	if namesOnlyElevator(prefix) { // "[E] F2 NG NM"
		floor.elevator = prefix[indexClass(prefix, elevatorWord|letterE)]
	} else if aside := p.addProse(prefix, floor.label); aside != nil {
		aside.precedesList = floor.label.after.has(colon)
	}
	p.addSentence(floor)
	p.addAsides(floor)
	p.openFloor, p.proseLabel = floor, nil
	p.isListBelowLabel = len(floor.items) == 0 || floor.items[0].line > floor.label.line
	return size
}

// parseLabelAndList returns a sentence of floorForm, with a syntaxError if its list is invalid, and its size.
func parseLabelAndList(tokens []token) (*sentence, int) {
	label, rest := tokens[0], tokens[1:]
	s := &sentence{form: floorForm, line: int(label.line), label: label, hasListIntroducer: hasListIntroducer(tokens)}
	size, ok := s.parse(rest, label.depth)
	if ok {
		s.syntaxError = checkNames(s.items)
	} else {
		s.syntaxError = newListError(rest[size:])
	}
	return s, 1 + size
}

// hasListIntroducer reports whether a colon or a verb of containing follows the label tokens[0].
func hasListIntroducer(tokens []token) bool {
	for index := 1; index <= 2; index++ { // one word may precede the verb, as in "also contains"
		if verb := getToken(tokens, index); verb.is(containsVerb) || verb.isTypoOf("contains") {
			return true
		}
	}
	return tokens[0].after.has(colon)
}

func checkNames(items []token) *Error {
	for i := range items {
		if name, _ := items[i].splitItem(); !isValidName(name, &items[i]) {
			return newError(int(items[i].line), "%s cannot be an element's name, which must be UTF-8, "+
				"within the limit of %d bytes, and not a word for an item", quoteWord(name), MaxName)
		}
	}
	return nil
}

func isValidName(name []byte, item *token) bool {
	if len(name) > MaxName || !utf8.Valid(name) {
		return false
	}
	return item.is(itemPhrase) || !IsReserved(string(name)) // "ChipG"
}

// isFloorForm reports whether s, a label and a valid list between prefix and rest, is a
// floor rather than a part of prose.
func isFloorForm(s *sentence, prefix, rest []token) bool {
	label := &s.label
	switch {
	case s.isBlank():
		return isBlankFloorForm(s, prefix, rest)
	case !label.is(floorLabel) && !isBareFloorForm(s, rest):
		return false
	case containsClass(prefix, conditionWord|negation):
		return false
	case containsOnly(prefix, numeral|onWord|listFiller), namesOnlyElevator(prefix):
		return true
	case s.hasListIntroducer, label.is(rowLabel):
		return true
	case s.hasSymbols() && s.items[0].isUnknown(): // the variable of "rows[:floor-1] + flag" only ends like a symbol
		return label.before.has(lineBreak | quote)
	}
	return label.before.has(lineBreak | quote | colon | equals)
}

// isBareFloorForm is isFloorForm for a label without the word "floor", which may be a bullet or an answer.
func isBareFloorForm(s *sentence, rest []token) bool {
	if s.hasWords() && !s.hasListIntroducer { // "1. argon chip"
		return false
	}
	return len(rest) == 0 || rest[0].is(anyFloor|elevatorWord) // not "5: nothing worked today"
}

// isBlankFloorForm is isFloorForm for a label without a list.
func isBlankFloorForm(s *sentence, prefix, rest []token) bool {
	label := &s.label
	if len(rest) > 0 && !label.is(rowLabel) {
		isBullet := label.is(numeral) && !rest[0].is(numeral) // "1: The first floor contains"
		if isBullet || !label.after.has(colon) {
			return false
		}
	}
	switch {
	case namesOnlyElevator(prefix):
		return label.is(rowLabel) && !label.before.has(arrow|lineBreak)
	case label.before.has(quote): // the start of a string literal
		return !containsClass(prefix, floorLabel) && label.after.has(lineBreak|colon)
	}
	return containsOnly(prefix, numeral)
}
