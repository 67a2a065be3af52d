package syntax

// This file is the part of planReader that reads a plan whose moves are all commented out.

// collectComment implements commentHandler. It keeps comments as long as they may be the whole plan.
func (r *planReader) collectComment(comment segment) (punctuation, bool) {
	if comment.kind == trailingComment {
		return 0, false
	}
	switch {
	case r.lastLine != 0:
	case len(r.comments.text) > maxCommentedSize:
		r.text, r.err = nil, newError(comment.line,
			"the comments before the first move exceed the limit of %d MiB; is this a plan?", maxCommentedSize>>20)
	default:
		r.comments.appendComment(comment)
	}
	return commentLine, false
}

func (r *planReader) switchToComments() {
	r.lineReader = newLineReader(r.comments.text, r.comments.firstLine)
	r.findsObjects = true
}

func (r *planReader) hasCommentedPlan() bool {
	if len(r.comments.text) == 0 {
		return false
	}
	r.switchToComments()
	for c := range r.parseClauses(nil) {
		isStatement := c.form == moveClause || c.form == rowClause
		if isStatement && len(c.Items) > 0 {
			return true
		}
	}
	return false
}
