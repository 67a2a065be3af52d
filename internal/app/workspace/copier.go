package workspace

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// A quota bounds one pass of the copy. Each pass has its own, so that none starves a later one.
// The values let a usual repository of solutions fit, and a pass end within about a second.
type quota struct {
	entries      int
	bytes        int64
	scannedBytes int64 // of source code, for references
}

// The quotas, in the order of the passes. docs/judge.md lists them.
var (
	argumentQuota   = quota{1000, 1 << 30, 512 << 10}
	seedQuota       = quota{5000, 128 << 20, 512 << 10}
	ancestorQuota   = quota{1000, 16 << 20, 512 << 10}
	referencedQuota = quota{3000, 256 << 20, 512 << 10}
	bulkQuota       = quota{3000, 256 << 20, 0}
	siblingQuota    = quota{2000, 32 << 20, 0}
	extensionQuota  = quota{5000, 128 << 20, 0}
)

const (
	// copyTimeout bounds the whole copy on a slow file system.
	copyTimeout = 5 * time.Second
	// largeFileSize is the size above which a file is deferred to the bulk pass.
	largeFileSize = 8 << 20
	// sourceFileSize is the largest size that is plausible for source code or a manifest.
	sourceFileSize = 256 << 10
	// maxListedEntries bounds the listing of one directory, and the entries that one pass
	// examines without copying them.
	maxListedEntries = 30_000
	// maxReferenceDepth bounds a chain of references, each from one directory to another or into it.
	maxReferenceDepth = 6
)

// An entryKind determines what happens to a pending entry. An entry of any kind is copied if the
// source refers to it.
type entryKind int

const (
	// bulkEntry is for the bulk pass: a large file, a build cache, a link's target, or an entry that
	// exceeded an earlier quota.
	bulkEntry entryKind = iota
	// siblingEntry is for the sibling pass: it is in a seed's repository or parent, but not below the seed.
	siblingEntry
	// partialEntry is a build cache of another subproject, or is in a directory too large to copy whole.
	// Of such a directory, only the entries that the source refers to are copied.
	partialEntry
	// distantEntry is in a directory above the project that is not shared. Only the extension pass copies it.
	distantEntry
	// externalEntry is any other entry outside the project.
	externalEntry
)

// A pendingEntry is a file or directory that has not been copied.
type pendingEntry struct {
	path string
	name string // by which source code would refer to it
	kind entryKind
}

// A copier selects the contents of a mirror. It starts from the seeds: the working directory, and
// the directories of the paths that the command names.
type copier struct {
	mirror            *mirror
	sharedDirectories []string
	seeds             []string
	projectRoots      []string // for each seed that is not shared, its repository's root or else itself

	visited    map[string]bool // copied files and links, and listed directories
	queue      []string        // directories to copy, breadth-first
	pending    []pendingEntry
	references wordSet  // the words of the command and of the copied source files
	caches     []string // the build caches seen

	// The remaining quotas of the current pass.
	quota        quota
	listingQuota int

	hasLinkedEnvironment bool
}

func newCopier(m *mirror) *copier {
	return &copier{
		mirror: m, sharedDirectories: listSharedDirectories(), visited: map[string]bool{}, references: wordSet{},
	}
}

// copyProject copies namedPaths and the files in the directories near them.
func (c *copier) copyProject(ctx context.Context, namedPaths []string) {
	ctx, cancel := context.WithTimeout(ctx, copyTimeout)
	defer cancel()

	c.startPass(argumentQuota)
	for _, path := range namedPaths {
		c.copyNamedPath(ctx, path)
	}
	c.startPass(seedQuota)
	c.copySeeds(ctx)
	c.startPass(ancestorQuota)
	c.copyAncestors(ctx)
	c.startPass(referencedQuota)
	c.copyReferenced(ctx)
	c.startPass(bulkQuota)
	c.copyPending(ctx, bulkEntry)
	c.startPass(siblingQuota)
	c.copyPending(ctx, siblingEntry)
}

// copyExtension copies further entries above the seeds, the nearest first, and reports whether there were any.
func (c *copier) copyExtension(ctx context.Context) bool {
	ctx, cancel := context.WithTimeout(ctx, copyTimeout)
	defer cancel()

	c.startPass(extensionQuota)
	c.copyPending(ctx, siblingEntry)
	c.copyPending(ctx, distantEntry)
	return c.quota != extensionQuota
}

func (c *copier) startPass(q quota) {
	c.quota, c.listingQuota = q, maxListedEntries
}

// copyNamedPath copies a file that the command names, whatever its size, and adds its directory to the seeds.
func (c *copier) copyNamedPath(ctx context.Context, path string) {
	if dependency := findAncestor(path, isDependencyDirectory); dependency != "" {
		_ = c.mirror.makeDirectory(filepath.Dir(dependency))
		if c.linkDependency(dependency) {
			return
		}
	}
	_ = c.mirror.makeDirectory(filepath.Dir(path))
	if target := resolveLinks(path); target != path {
		c.copyEntry(ctx, path, c.quota.bytes)
		c.copyNamedPath(ctx, target)
		return
	}
	seed := path
	if !isDirectory(path) {
		c.copyEntry(ctx, path, c.quota.bytes)
		seed = filepath.Dir(path)
		if cache := findAncestor(seed, isBuildCache); cache != "" {
			seed = filepath.Dir(cache) // a built program does not need the rest of its cache
		}
	}
	if !slices.Contains(c.seeds, seed) {
		c.seeds = append(c.seeds, seed)
		if !c.isShared(seed) {
			c.projectRoots = append(c.projectRoots, cmp.Or(c.findRepositoryRoot(seed), seed))
		}
	}
}

func (c *copier) isInProject(path string) bool {
	return slices.ContainsFunc(c.projectRoots, func(root string) bool { return isWithin(root, path) })
}

// copySeeds copies the tree below each seed, but only the source files of a shared directory.
func (c *copier) copySeeds(ctx context.Context) {
	for _, seed := range c.seeds {
		for _, path := range c.openDirectory(seed) {
			switch {
			case !c.isShared(seed):
				c.copyEntry(ctx, path, largeFileSize)
			case !strings.HasPrefix(filepath.Base(path), ".") && isSourceFile(path):
				c.copyEntry(ctx, path, sourceFileSize)
			default:
				c.deferOrLinkEntry(path, externalEntry)
			}
		}
	}
	c.copyQueue(ctx)
}

// copyAncestors copies the source files in the directories above each seed, such as go.mod or a
// helper module, and defers their other entries. It stops at a shared directory.
func (c *copier) copyAncestors(ctx context.Context) {
	for _, seed := range c.seeds {
		siblingRoot := cmp.Or(c.findRepositoryRoot(seed), filepath.Dir(seed))
		for _, ancestor := range listAncestors(seed) {
			isShared := c.isShared(ancestor)
			for _, path := range c.openDirectory(ancestor) {
				switch {
				case isShared:
					c.deferOrLinkEntry(path, externalEntry)
				case isSourceFile(path), filepath.Base(path) == ".git":
					c.copyEntry(ctx, path, sourceFileSize)
				case !isWithin(siblingRoot, ancestor):
					c.deferOrLinkEntry(path, distantEntry)
				case isBuildCache(path):
					c.deferCache(path)
				default:
					c.deferOrLinkEntry(path, siblingEntry)
				}
			}
			if isShared && ancestor != seed {
				break
			}
		}
	}
}

// copyReferenced copies the pending entries that the copied source refers to, transitively.
// Of a directory that is too large, it copies only the entries that are referred to in turn.
func (c *copier) copyReferenced(ctx context.Context) {
	handled := map[string]bool{}
	for range maxReferenceDepth {
		hasProgress := false
		for _, entry := range c.takePending() {
			if handled[entry.path] || !c.isReferenced(entry) {
				c.pending = append(c.pending, entry)
				continue
			}
			handled[entry.path], hasProgress = true, true
			isPartialDirectory := entry.kind == partialEntry && isDirectory(entry.path)
			if isPartialDirectory || !c.copyIfWithinQuota(ctx, entry.path) {
				c.expandDirectory(entry)
			}
		}
		if !hasProgress || ctx.Err() != nil {
			return
		}
	}
}

// isReferenced matches a source file without its extension, as an import does.
func (c *copier) isReferenced(entry pendingEntry) bool {
	if c.references.containsName(entry.name) {
		return true
	}
	stem := strings.TrimSuffix(entry.name, filepath.Ext(entry.name))
	return c.references.containsName(stem) && isSourceFile(entry.path)
}

// expandDirectory replaces a pending directory with its entries.
func (c *copier) expandDirectory(directory pendingEntry) {
	if c.listingQuota < 0 || c.quota.entries <= 0 {
		c.pending = append(c.pending, directory)
		return
	}
	c.quota.entries--
	for _, path := range c.openDirectory(directory.path) {
		c.listingQuota--
		c.deferOrLinkEntry(path, partialEntry)
	}
}

// copyPending copies each pending entry of a kind that fits in the quota, the nearest first.
func (c *copier) copyPending(ctx context.Context, kind entryKind) {
	for _, entry := range c.takePending() {
		if entry.kind != kind || !c.copyIfWithinQuota(ctx, entry.path) {
			c.pending = append(c.pending, entry)
		}
	}
}

func (c *copier) takePending() (entries []pendingEntry) {
	entries, c.pending = c.pending, nil
	return entries
}
