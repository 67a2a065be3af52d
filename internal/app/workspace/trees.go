package workspace

import (
	"context"
	"os"
	"path/filepath"
	"strings"
)

// copyIfWithinQuota copies path, and returns false without copying anything if it is a directory that does not fit
// in the quota. A partial directory can break a build that would have succeeded without it.
func (c *copier) copyIfWithinQuota(ctx context.Context, path string) bool {
	info, err := os.Lstat(path)
	switch remaining := c.quota; {
	case err != nil, c.visited[path]:
	case !info.IsDir(), info.Name() == ".git":
		c.copyEntry(ctx, path, c.quota.bytes)
	case c.isShared(path), !c.subtractTree(ctx, path, &remaining):
		return false
	default:
		if isBuildCache(path) {
			c.caches = append(c.caches, path)
		}
		c.queue = append(c.queue, path)
	}
	c.copyQueue(ctx)
	return true
}

// subtractTree subtracts the size of a tree from remaining, and reports whether it fits.
func (c *copier) subtractTree(ctx context.Context, directory string, remaining *quota) bool {
	entries, _ := listEntries(directory, remaining.entries)
	remaining.entries -= len(entries)
	c.listingQuota -= len(entries)
	if remaining.entries < 0 || c.listingQuota < 0 || ctx.Err() != nil {
		return false
	}
	for _, entry := range entries {
		path := filepath.Join(directory, entry.Name())
		switch {
		case !entry.IsDir():
			if info, err := entry.Info(); err == nil && info.Size() <= largeFileSize {
				remaining.bytes -= info.Size()
			}
		case entry.Name() == ".git", isDependencyDirectory(path), isBuildCache(path):
		case !c.subtractTree(ctx, path, remaining):
			return false
		}
	}
	return remaining.bytes >= 0
}

// copyQueue copies the queued directories and their subdirectories, breadth-first.
func (c *copier) copyQueue(ctx context.Context) {
	for ; len(c.queue) > 0; c.queue = c.queue[1:] {
		directory := c.queue[0]
		if c.visited[directory] {
			continue
		}
		if c.isShared(directory) {
			_ = c.mirror.makeDirectory(directory)
			c.deferEntry(directory, externalEntry)
			continue
		}
		entries, isComplete := listEntries(directory, c.quota.entries-1)
		if !isComplete || ctx.Err() != nil || c.mirror.makeDirectory(directory) != nil {
			c.deferEntry(directory, bulkEntry)
			continue
		}
		c.visited[directory] = true
		c.quota.entries--
		for _, entry := range entries {
			c.copyEntry(ctx, filepath.Join(directory, entry.Name()), largeFileSize)
		}
	}
}

// openDirectory creates the copy of directory, and returns the paths of its entries. It returns
// none if the directory has been visited, and none of the root's system directories.
func (c *copier) openDirectory(directory string) (paths []string) {
	if c.visited[directory] || c.mirror.makeDirectory(directory) != nil {
		return nil
	}
	c.visited[directory] = true
	entries, _ := listEntries(directory, maxListedEntries)
	for _, entry := range entries {
		isSystemDirectory := isRoot(directory) && !entry.Type().IsRegular()
		if !isSystemDirectory && !strings.HasPrefix(entry.Name(), temporaryPrefix) {
			paths = append(paths, filepath.Join(directory, entry.Name()))
		}
	}
	return paths
}
