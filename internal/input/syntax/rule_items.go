package syntax

import (
	"github.com/rtg/rtg/internal/engine/state"
)

// collectMentionedKinds fills mentionedKinds, so that a pair is detected even if its
// items are in separate notes.
func (c *classifier) collectMentionedKinds(sentences []*sentence) {
	c.mentionedKinds = map[string]kindSet{}
	for _, s := range sentences {
		if c.isStatement(s) || s.isComment {
			continue
		}
		for _, mention := range findItemMentions(s.getTokens()) {
			c.mentionedKinds[mention.name] |= mention.kinds
		}
	}
}

// checkItems rejects a note that mentions an unlisted item together with a floor, or with its partner.
// If a floor is not described, the note may be that floor's description, so the item alone is enough.
func (c *classifier) checkItems(s *sentence) *Error {
	if s.isComment {
		return nil
	}
	tokens := s.getTokens()
	hasFloor := s.isAside() || s.form == floorForm || mentionsFloor(tokens)
	for _, mention := range findItemMentions(tokens) {
		// In "two spare pairs are on floor 1:", the list that follows has the items.
		if s.precedesList && !mention.isCertainAndNamed() {
			continue
		}
		if c.mayAddItem(mention, hasFloor) && !c.isListed(mention) {
			return c.newUnlistedError(s, mention)
		}
	}
	return nil
}

// mayAddItem reports whether mention is an error if no floor lists its item. A lower
// certainty requires more context.
func (c *classifier) mayAddItem(mention itemMention, hasFloor bool) bool {
	isWholePair := c.mentionedKinds[mention.name] == bothKinds
	mayBeFloor := len(c.statements) > 0 && c.hasUndescribedFloor()
	isOtherNotation := mention.isSymbol && !c.isDiagram
	isStringLiteral := isOtherNotation && mention.token.before.has(quote)
	switch {
	case mention.name == "":
		return hasFloor
	case hasFloor:
		return mention.certainty != possible || isWholePair
	case mention.certainty != certain, isStringLiteral:
		return isWholePair && mayBeFloor
	case isWholePair:
		return true
	}
	return mayBeFloor && !isOtherNotation
}

// mentionsFloor reports whether tokens refer to a floor: "floor 3", "the third flor",
// "the top floor", "upstairs", "on 3".
func mentionsFloor(tokens []token) bool {
	isCode := isSourceCode(tokens)
	for i := range tokens {
		switch t, previous, next := getNeighborhood(tokens, i); {
		case t.is(floorLabel), t.isWord("upstairs", "downstairs"):
			return true
		case isCode:
		case t.is(floorsWord), t.mayBeFloorWord():
			hasNumber := next.is(anyNumber) && !t.after.has(comma) // not "4 floors, 5 pairs"
			if hasNumber || previous.is(ordinalWord|locationWord|groundWord) {
				return true
			}
		case t.value > state.MaxFloors:
		case previous.is(onWord) && isBareNumber(tokens, i):
			return true
		}
	}
	return false
}

func (c *classifier) newUnlistedError(s *sentence, mention itemMention) *Error {
	t, hasFloorMention := mention.token, mentionsFloor(s.getTokens())
	if len(c.statements) == 0 && !hasFloorMention {
		return newError(int(t.line), "these rows could run from the top or from the bottom; "+
			"start each with its floor's label, F1 to F4")
	}
	fix := "name its floor first, as in " + floorExample
	if mention.name == "" {
		return c.newNoteError(s, t, "this mentions an item without a name, which may be missing from the lists", fix)
	}
	location := "comes before any floor"
	for _, statement := range c.statements {
		switch {
		case statement.form != floorForm || statement.line > int(t.line):
		case statement.isEmpty && !hasFloorMention:
			location = "follows a floor that is described as empty"
		default:
			location = "is not in any floor's list"
		}
	}
	described := describeToken(t)
	if isNameAlone := t.isUnknown() && !mention.isSymbol; isNameAlone {
		described = "an item of " + described
	}
	return c.newNoteError(s, t, described+" "+location, fix)
}
