package workspace

import (
	"slices"
	"strings"
)

// ListOmissions returns the paths that are missing from the copy and may matter: those whose names
// occur in output, and the others that belong to the project.
func (w *Workspace) ListOmissions(output string) (mentioned, others []string) {
	if w.copier == nil {
		return nil, nil
	}
	words := wordSet{}
	words.addWords(strings.ReplaceAll(output, w.RestorePaths(w.Directory), "")) // a stack trace repeats the directory
	c, isListed := w.copier, map[string]bool{}
	for _, entry := range c.pending {
		if c.visited[entry.path] || isListed[entry.path] {
			continue
		}
		isListed[entry.path] = true // an entry may be pending twice
		isOtherCache := entry.kind == partialEntry && slices.Contains(c.caches, entry.path)
		switch {
		case words.containsName(entry.name):
			mentioned = append(mentioned, entry.path)
		case c.isInProject(entry.path) && !isOtherCache:
			others = append(others, entry.path)
		}
	}
	return mentioned, others
}
