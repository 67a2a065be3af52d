package rtg

import "slices"

// A Method is a way to find a plan.
type Method string

// All methods but BestFirst are exact.
const (
	// Auto is the table in the classic building, and else the fastest exact search.
	Auto Method = "auto"
	// BFS is breadth-first search, with interchangeable pairs and no pruning.
	BFS Method = "bfs"
	// BestFirst expands states by steps so far less 25 times the items on the top
	// floor. Its plan may not be the shortest: see [Solution.Optimal].
	BestFirst Method = "best-first"
	// AStar is A* on a proven lower bound.
	AStar Method = "astar"
)

// DefaultMemory is the limit on a search's memory without [WithMemory].
const DefaultMemory = 2 << 30

// An Option says how to search. A time limit comes from the context.
type Option func(*options)

type options struct {
	method     Method
	memory     int64
	onProgress func(Stats)
	onStep     func(Step)
}

// WithMethod chooses the method of [Solve]. The default is [Auto]. Other calls ignore it:
// their results depend on exact distances, so they always use Auto.
func WithMethod(m Method) Option { return func(o *options) { o.method = m } }

// WithMemory limits the live bytes of a search. It does not count memory that awaits
// garbage collection; [runtime/debug.SetMemoryLimit] bounds that too.
func WithMemory(bytes int64) Option { return func(o *options) { o.memory = bytes } }

// WithProgress has a search call report, on its own goroutine, every few hundred states.
func WithProgress(report func(Stats)) Option { return func(o *options) { o.onProgress = report } }

// WithSteps has [Check] and [CheckText] call report with each legal step, in order. If CheckText then
// returns an error, the steps reported so far are those before the error.
func WithSteps(report func(Step)) Option { return func(o *options) { o.onStep = report } }

var defaultOptions = options{method: Auto, memory: DefaultMemory}

// applyOptions returns the defaults as modified by opts. The caller must not change the result.
func applyOptions(opts []Option) *options {
	if len(opts) == 0 { // the copy below is an allocation
		return &defaultOptions
	}
	o := defaultOptions
	for _, opt := range opts {
		opt(&o)
	}
	return &o
}

// withExactMethod overrides the method, for callers whose result depends on exact distances.
func withExactMethod(opts []Option) []Option { return append(slices.Clip(opts), WithMethod(Auto)) }

// Stats measure a search. They are zero where the answer needs none.
type Stats struct {
	AtLeast  int   // the lower bound that it has proved
	Expanded int   // states whose successors were generated
	Stored   int   // the peak number of stored states
	Memory   int64 // the peak number of bytes
	Depths   []int // for [BFS], the new states at each depth from 0
}
