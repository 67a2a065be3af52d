// Package bench times every feature through each interface, against a baseline: the
// cost of only passing over the same bytes. It has nothing but benchmarks.
//
//	go test ./internal/bench -bench . -timeout 30m
//
// Layouts are fresh on each run, unless -seed is given.
package bench
