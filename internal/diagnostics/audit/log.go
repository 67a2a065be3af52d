package audit

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/rtg/rtg/internal/diagnostics/mistake"
	"github.com/rtg/rtg/internal/diagnostics/trace"
	"github.com/rtg/rtg/internal/engine/state"
)

// MaxSearches is the most searches that are read from one log.
const MaxSearches = 1000

// maxOpenSearches allows for a solver that runs both parts at once.
const maxOpenSearches = 2

// Once the context has ended, a search is analysed for gracePeriod more. If that is not enough, the
// findings are those for its first snapshotSize states, which take a few hundredths of a second.
const (
	gracePeriod  = 60 * time.Millisecond
	snapshotSize = 2048
)

// Options are what is known about the solver.
type Options struct {
	Puzzle *mistake.Instance // what it was given, or nil; its Part may be 0, for either
	Ended  bool              // it ran to its end
	Got    *int              // the answer that it printed, or state.None
}

// A search is the lines from one start, as a graph for each kind of line.
type search struct {
	firstLine, lastLine int
	graphs              []*loggedGraph
	isConcurrent        bool // it has lines after the start of the next search
}

type loggedGraph struct {
	*graph
	snapshot     *graph
	snapshotLine int
}

// A log collects searches, and analyses each when it ends.
type log struct {
	Options
	open     []*search // the latest, which may get more lines
	findings []Findings

	// The printed answer belongs to the last search that it fits, whose analysis is repeated with it.
	answered      *search
	answeredIndex int
}

// Run audits the lines that read adds to a decoder, and returns the findings for each search.
//
// If read fails with trace.ErrTooLong, or ctx ends, the findings cover the beginning of the log,
// and the error is the reason. With any other error there are none.
func Run(ctx context.Context, options Options, read func(*trace.Decoder) error) ([]Findings, error) {
	l := &log{Options: options}
	var traceOptions trace.Options
	if options.Puzzle != nil {
		traceOptions = trace.Options{Starts: options.Puzzle.Starts[:], StartFloor: options.Puzzle.Starts[0].Elevator}
	}
	decoder := trace.NewDecoder(traceOptions, func(e *trace.Entry) error { return l.add(ctx, e) })
	err := readAndFlush(ctx, decoder, read)
	_, isLineError := errors.AsType[*trace.LineError](err)
	isStopped := ctx.Err() != nil || errors.Is(err, trace.ErrTooLong)
	if isLineError || err != nil && !isStopped {
		return nil, err
	}

	l.finishAll(ctx, err != nil)
	if l.Puzzle != nil {
		checkStarts(l.findings, l.Puzzle)
	}
	if err == nil && slices.ContainsFunc(l.findings, func(f Findings) bool { return f.IsCutShort }) {
		err = context.Cause(ctx)
	}
	return l.findings, err
}

// readAndFlush calls read, and then decodes the lines that are still queued, even if ctx has ended.
func readAndFlush(ctx context.Context, decoder *trace.Decoder, read func(*trace.Decoder) error) error {
	err := read(decoder)
	if _, isLineError := errors.AsType[*trace.LineError](err); isLineError {
		return err
	}
	if err != nil && ctx.Err() == nil {
		return err
	}
	return cmp.Or(decoder.Flush(), err)
}

func (l *log) add(ctx context.Context, e *trace.Entry) error {
	switch {
	case e.ResumesSearch:
		l.open[0].isConcurrent = true
		return l.open[0].add(e)
	case e.StartsSearch && len(l.findings)+len(l.open) == MaxSearches:
		return fmt.Errorf("%w of %d searches", trace.ErrTooLong, MaxSearches)
	case e.StartsSearch:
		if len(l.open) == maxOpenSearches {
			l.finishSearch(ctx, ending{hasEnded: true})
		}
		l.open = append(l.open, &search{firstLine: e.Line})
	}
	return l.open[len(l.open)-1].add(e)
}

// finishAll analyses the open searches at the end of the log. One that another followed has ended in any case.
func (l *log) finishAll(ctx context.Context, isStopped bool) {
	for len(l.open) > 0 {
		end := ending{hasEnded: !isStopped && (l.Ended || l.Got != nil), isStopped: isStopped}
		switch isLast := len(l.open) == 1; {
		case !isLast && !l.open[0].isConcurrent:
			end = ending{hasEnded: true}
		case isLast && !isStopped && l.answered == nil: // no other search fits the printed answer
			end.got = l.Got
		}
		l.finishSearch(ctx, end)
	}
	if l.answered != nil {
		l.findings[l.answeredIndex] = l.answered.audit(ctx, ending{hasEnded: true, got: l.Got})
	}
}

// finishSearch analyses the oldest open search.
func (l *log) finishSearch(ctx context.Context, end ending) {
	s := l.open[0]
	l.open = slices.Delete(l.open, 0, 1)
	f := s.audit(ctx, end)
	if l.Got != nil && end.got == nil && end.hasEnded && l.fitsPrintedAnswer(&f) {
		l.answered, l.answeredIndex = s, len(l.findings)
	}
	l.findings = append(l.findings, f)
}

// fitsPrintedAnswer reports whether a search is of the requested part, or else comes within 1 of Options.Got.
func (l *log) fitsPrintedAnswer(f *Findings) bool {
	if l.Puzzle != nil && l.Puzzle.Part != 0 {
		return f.Start.Canonical() == l.Puzzle.Starts[l.Puzzle.Part-1]
	}
	if *l.Got == state.None {
		return f.Answer == state.None
	}
	isNear := func(steps int) bool { return steps != state.None && max(steps-*l.Got, *l.Got-steps) <= 1 }
	return isNear(f.Optimal) || isNear(f.Answer)
}

func (s *search) add(e *trace.Entry) error {
	s.lastLine = e.Line
	if e.Defect.Kind == trace.Garbled { // it may hide lines of either kind
		for _, g := range s.graphs {
			g.defects.admit(e)
		}
		return nil
	}
	index := slices.IndexFunc(s.graphs, func(g *loggedGraph) bool { return g.hasMoveLines == e.IsMove })
	if index < 0 {
		index, s.graphs = len(s.graphs), append(s.graphs, &loggedGraph{graph: newGraph(e)})
	}
	g := s.graphs[index]
	if g.snapshot == nil && len(g.nodes) >= snapshotSize {
		g.snapshot, g.snapshotLine = g.clone(), e.Line-1
	}
	return g.add(e)
}

// audit analyses each kind of line, and returns the findings that show the most.
func (s *search) audit(ctx context.Context, end ending) Findings {
	var best Findings
	for i, g := range s.graphs {
		// Beside move lines, a solver may log only some states, such as its start.
		graphEnd := end
		if len(s.graphs) > 1 && !g.hasMoveLines && g.counts.expandedNodes < s.graphs[1-i].counts.expandedNodes {
			graphEnd = ending{isStopped: true}
		}
		if f := g.audit(ctx, graphEnd, s); i == 0 || f.rank() > best.rank() {
			best = f
			best.IsCutShort = end.isStopped || f.LastLine != s.lastLine
		}
	}
	return best
}

// rank orders the findings for one search by how much they show.
func (f *Findings) rank() int {
	rank := 0
	switch {
	case f.Verdict.IsBug():
		rank = 2 + len(f.Evidence)
	case f.Verdict == Clean:
		rank = 1
	}
	if f.HasMoveLines {
		return 2*rank + 1
	}
	return 2 * rank
}

// audit analyses the graph, or its snapshot if ctx leaves no time for that.
func (g *loggedGraph) audit(ctx context.Context, end ending, s *search) Findings {
	// A graph without a snapshot is small enough to finish in any case.
	graceCtx, cancel := context.WithCancel(context.WithoutCancel(ctx))
	defer cancel()
	if g.snapshot != nil {
		stop := context.AfterFunc(ctx, func() { time.AfterFunc(gracePeriod, cancel) })
		defer stop()
	}
	f, err := analyzeReadings(graceCtx, g.graph, end)
	lastLine := s.lastLine
	if err != nil {
		f, _ = analyzeReadings(context.WithoutCancel(ctx), g.snapshot, ending{isStopped: true})
		f.Statistics, lastLine = g.computeStatistics(), g.snapshotLine
	}
	f.visitAll(func(f *Findings) { f.FirstLine, f.LastLine = s.firstLine, lastLine })
	return f
}
