package workspace

import (
	"bytes"
	"context"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// cacheModTime is older than any source file. A build tool then keeps the compiled dependencies in a
// copied cache, but rebuilds the project's own code, which may contain the original directory's path.
var cacheModTime = time.Date(1990, time.January, 1, 0, 0, 0, 0, time.UTC)

// copyEntry copies a file of at most maxSize bytes or a link, queues a directory, and defers the rest.
func (c *copier) copyEntry(ctx context.Context, path string, maxSize int64) {
	if c.visited[path] || strings.HasPrefix(filepath.Base(path), temporaryPrefix) {
		return
	}
	if filepath.Base(path) == ".git" {
		c.visited[path] = c.mirror.createEmptyRepository(path) == nil
		return
	}
	info, err := os.Lstat(path)
	if err == nil && info.Mode()&(fs.ModeSymlink|fs.ModeIrregular) != 0 { // a Windows junction is irregular
		if c.copyLink(ctx, path) {
			return
		}
		info, err = os.Stat(path) // without symbolic links, the target is copied instead of the link
	}
	switch {
	case err != nil:
	case info.IsDir() && isDependencyDirectory(path) && c.linkDependency(path):
	case info.IsDir() && isBuildCache(path):
		c.deferCache(path)
	case info.IsDir():
		c.queue = append(c.queue, path)
	case info.Mode().Type()&^fs.ModeIrregular != 0: // a socket, a pipe or a device has no content
	case info.Size() > min(maxSize, c.quota.bytes), c.quota.entries <= 0, c.copyFile(ctx, path, info) != nil:
		if c.isInProject(path) {
			c.deferEntry(path, bulkEntry)
		} else {
			c.deferEntry(path, externalEntry)
		}
	}
}

// copyFile keeps the modification time, so that make rebuilds exactly what it would in the original.
// The copy of a hard link is an independent file.
func (c *copier) copyFile(ctx context.Context, path string, info fs.FileInfo) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	var content io.Reader = file
	modTime := info.ModTime()
	switch {
	case slices.ContainsFunc(c.caches, func(cache string) bool { return isWithin(cache, path) }):
		modTime = cacheModTime
	case info.Size() <= min(sourceFileSize, c.quota.scannedBytes) && mayReferToFiles(path):
		text, err := io.ReadAll(io.LimitReader(file, sourceFileSize))
		if err != nil {
			return err
		}
		c.scanSource(text)
		content = bytes.NewReader(text)
	}
	const ownerReadWrite = 0o600
	if err := c.mirror.createFile(ctx, path, content, info.Mode().Perm()|ownerReadWrite, modTime); err != nil {
		return err
	}
	c.visited[path] = true
	c.quota.entries--
	c.quota.bytes -= info.Size()
	return nil
}

// mayReferToFiles excludes the files that list names without using them.
func mayReferToFiles(path string) bool {
	extension := filepath.Ext(path)
	return extension != ".md" && extension != ".gitignore"
}

func (c *copier) scanSource(text []byte) {
	if isBinary := bytes.IndexByte(text, 0) >= 0; !isBinary {
		c.references.addReferences(string(text))
		c.quota.scannedBytes -= int64(len(text))
	}
}

func isSourceFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular() && info.Size() <= sourceFileSize
}

// copyLink makes a link to the copy of a link's target, and defers that target. It returns false
// if it cannot, as on Windows without the privilege.
func (c *copier) copyLink(ctx context.Context, path string) bool {
	target := resolveLinks(path)
	if text, err := os.Readlink(path); err != nil {
		return false
	} else if target == path { // the link is dangling
		target = resolveParent(makeAbsolute(filepath.Dir(path), text))
	}
	if c.quota.entries <= 0 || ctx.Err() != nil {
		c.deferEntry(path, bulkEntry)
		return true
	}
	if c.mirror.linkToCopy(path, target) != nil {
		return false
	}
	c.visited[path] = true
	c.quota.entries--

	if dependency := findAncestor(target, isDependencyDirectory); dependency != "" {
		target = dependency
	}
	if isDirectory(filepath.Dir(target)) {
		_ = c.mirror.makeDirectory(filepath.Dir(target))
	}
	if isSourceFile(target) || isDependencyDirectory(target) {
		c.copyEntry(ctx, target, sourceFileSize)
	} else {
		c.pending = append(c.pending, pendingEntry{path: target, name: filepath.Base(path), kind: bulkEntry})
	}
	return true
}

// linkDependency links to the original of a dependency directory. It returns false if it cannot, as on
// Windows without the privilege, or if the copy of the directory exists.
func (c *copier) linkDependency(directory string) bool {
	if c.mirror.isLink(directory) {
		return true
	}
	if c.mirror.linkToOriginal(directory) != nil {
		return false
	}
	c.visited[directory] = true
	c.hasLinkedEnvironment = c.hasLinkedEnvironment || isEnvironmentDirectory(directory)
	return true
}

func (c *copier) deferEntry(path string, kind entryKind) {
	if !c.visited[path] {
		c.pending = append(c.pending, pendingEntry{path: path, name: filepath.Base(path), kind: kind})
	}
}

// deferOrLinkEntry links a dependency directory immediately, since runtimes find it without its being named.
func (c *copier) deferOrLinkEntry(path string, kind entryKind) {
	if !isDependencyDirectory(path) || !c.linkDependency(path) {
		c.deferEntry(path, kind)
	}
}

// deferCache leaves a build cache to the bulk pass if it belongs to a seed or an ancestor of one.
// The caches of other subprojects, such as the other days', are large and rarely needed.
func (c *copier) deferCache(cache string) {
	c.caches = append(c.caches, cache)
	kind := partialEntry
	if slices.ContainsFunc(c.seeds, func(seed string) bool { return isWithin(filepath.Dir(cache), seed) }) {
		kind = bulkEntry
	}
	c.deferEntry(cache, kind)
}
