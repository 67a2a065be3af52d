package trace

import (
	"bytes"
	"slices"
)

// A tree is the bracket structure of a printed value, in any language.
type tree struct {
	text   []byte
	groups []group // in preorder; groups[0] is the whole text
	stack  []int   // the open groups, while parsing
}

// A group is a pair of brackets.
type group struct {
	start, end int // of its content
	next       int // the index of the first group that is not inside it
}

var isBracket = [256]bool{'(': true, '[': true, '{': true, '<': true, ')': true, ']': true, '}': true, '>': true}

// parse replaces the tree, and reports whether every bracket is closed. It ignores closing
// brackets without an opening one, since that may precede the marker or the arrow.
func (t *tree) parse(text []byte) (isComplete bool) {
	t.text = text
	t.groups = append(t.groups[:0], group{})
	t.stack = t.stack[:0]
	for i := 0; i < len(text); i++ {
		if !isBracket[text[i]] {
			continue
		}
		switch text[i] {
		case '(', '[', '{', '<':
			if length := measureSizeAnnotation(text, i); length > 0 {
				i += length - 1
				continue
			}
			t.stack = append(t.stack, len(t.groups))
			t.groups = append(t.groups, group{start: i + 1})
		case '>':
			if previous := byteAt(text, i-1); previous != '=' && previous != '-' && t.isInAngleBrackets() {
				t.closeGroup(i)
			}
		default:
			for t.isInAngleBrackets() {
				t.closeGroup(i)
			}
			if len(t.stack) > 0 {
				t.closeGroup(i)
			}
		}
	}
	t.groups[0] = group{end: len(text), next: len(t.groups)}
	return len(t.stack) == 0
}

func (t *tree) isInAngleBrackets() bool {
	return len(t.stack) > 0 && t.text[t.groups[t.stack[len(t.stack)-1]].start-1] == '<'
}

func (t *tree) closeGroup(end int) {
	index := t.stack[len(t.stack)-1]
	t.groups[index].end, t.groups[index].next = end, len(t.groups)
	t.stack = t.stack[:len(t.stack)-1]
	if t.isConstructorCall(index) {
		t.groups = slices.Delete(t.groups, index, index+1)
		for i := range t.groups[index:] {
			t.groups[index+i].next--
		}
	}
}

// isConstructorCall reports whether a group only wraps a container, as in frozenset({...}). A solver
// may print one floor with and without it.
func (t *tree) isConstructorCall(index int) bool {
	g := t.groups[index]
	if g.next == index+1 || t.text[g.start-1] != '(' || !isLetter(byteAt(t.text, g.start-2)) {
		return false
	}
	return t.groups[index+1].start == g.start+1 && t.groups[index+1].end == g.end-1
}

// measureSizeAnnotation returns the length of the "(2)" in Node.js's "Set(2) {...}" at text[index], or 0.
func measureSizeAnnotation(text []byte, index int) int {
	if text[index] != '(' || !isLetter(byteAt(text, index-1)) {
		return 0
	}
	end := index + 1
	for isDigit(byteAt(text, end)) {
		end++
	}
	if end == index+1 || !bytes.HasPrefix(text[end:], []byte(") {")) {
		return 0
	}
	return end + 1 - index
}

func (t *tree) getContent(index int) []byte { return t.text[t.groups[index].start:t.groups[index].end] }

// appendChildren appends the groups directly inside parent.
func (t *tree) appendChildren(children []int, parent int) []int {
	for child := parent + 1; child < t.groups[parent].next; child = t.groups[child].next {
		children = append(children, child)
	}
	return children
}

// findChild returns the group with the given ordinal directly inside parent.
func (t *tree) findChild(parent, ordinal int) (child int, found bool) {
	child = parent + 1
	for ; ordinal > 0 && child < t.groups[parent].next; ordinal-- {
		child = t.groups[child].next
	}
	return child, child < t.groups[parent].next
}

// A separator says how a language separates the elements of a list.
type separator int

const (
	commas separator = iota // or semicolons
	commasOrSpaces
)

// appendElements appends the non-empty elements of a group, without the space around them.
func (t *tree) appendElements(elements [][]byte, parent int, by separator) [][]byte {
	g := t.groups[parent]
	child, start := parent+1, g.start
	for i := g.start; i <= g.end; i++ {
		if child < g.next && i+1 == t.groups[child].start {
			i, child = min(t.groups[child].end, g.end-1), t.groups[child].next
			continue
		}
		if i < g.end && !by.matches(t.text[i]) {
			continue
		}
		if text := bytes.TrimSpace(t.text[start:i]); len(text) > 0 {
			elements = append(elements, text)
		}
		start = i + 1
	}
	return elements
}

func (s separator) matches(c byte) bool {
	return c == ',' || c == ';' || s == commasOrSpaces && c == ' '
}
