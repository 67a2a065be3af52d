package syntax

// A pendingMove is a move that the next line may add items to.
type pendingMove struct {
	Move
	isSet       bool
	hasOwnItems bool // on its own line
	indent      uint8
}

// setPendingMove stores the move of c until the next clause shows that it is complete.
func (r *planReader) setPendingMove(c *clause) {
	r.endPosition()
	items := r.pending.Items[:0]
	items = append(items, c.Items...)
	r.pending = pendingMove{Move: c.Move, isSet: true, hasOwnItems: len(c.Items) > 0, indent: c.tokens[0].indent}
	r.pending.Items = items
	r.hasMoves, r.lastLine = true, int(c.tokens[len(c.tokens)-1].line)
}

// mayContinueMove reports whether a clause is positioned like more of the pending move: it starts
// a line that is indented further or starts with "and", or the move has no items yet.
func (r *planReader) mayContinueMove(c *clause) bool {
	first := &c.tokens[0]
	switch {
	case !r.pending.isSet, !first.before.has(lineBreak):
		return false
	case first.is(andWord), len(r.pending.Items) == 0:
		return true
	case first.before.has(dash) && !r.pending.hasOwnItems: // a further bullet
		return true
	}
	return first.indent > r.pending.indent
}

// continueMove adds a line of items to the pending move. An error in such a line is reported
// before the move is applied, since the move would be incomplete.
func (r *planReader) continueMove(c *clause) {
	hasArrow := c.tokens[0].before.has(arrow | operator) // "<- HM" may mean a direction
	if c.form != itemsClause || hasArrow || len(r.pending.Items) > maxClauseWords {
		_, err := r.classify(c)
		r.recordError(err)
		return
	}
	r.recordError(r.checkAsides(c))
	r.pending.Items = append(r.pending.Items, c.Items...)
	r.lastLine = int(c.tokens[len(c.tokens)-1].line)
}

func (r *planReader) flushMove() {
	if r.pending.isSet {
		r.pending.isSet = false
		r.applyWrittenMove(&r.pending.Move)
	}
}
