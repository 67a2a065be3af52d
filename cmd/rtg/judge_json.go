package main

import (
	"github.com/rtg/rtg/internal/app/judge/verdict"
	"github.com/rtg/rtg/internal/app/report"
)

// maxOmittedPaths is the number of omitted paths that the JSON lists.
const maxOmittedPaths = 20

type judgeJSON struct {
	Status         string `json:"status"`
	Passed         int    `json:"passed"`
	Failed         int    `json:"failed"`
	Tried          int    `json:"tried"`
	Total          int    `json:"total"`
	OfficialPassed int    `json:"officialPassed"`
	OfficialFailed int    `json:"officialFailed"`
	Parts          []int  `json:"parts"`
	LeftChildren   bool   `json:"leftChildren"`
	*failureJSON
}

type failureJSON struct {
	Layout           string   `json:"layout"`
	Puzzle           string   `json:"puzzle"`
	Part             int      `json:"part"`
	Expected         int      `json:"right"`
	Actual           any      `json:"got,omitempty"`
	Reason           string   `json:"reason,omitempty"`
	Line             string   `json:"line,omitempty"`
	Output           string   `json:"output"`
	ConsistentWith   []string `json:"consistentWith"`
	HasNameCollision bool     `json:"names,omitempty"`
	IsUncertain      bool     `json:"doubt,omitempty"`
	AssumesFivePairs bool     `json:"assumesFivePairs,omitempty"`
	OmittedPaths     []string `json:"omitted,omitempty"`
}

func newJudgeJSON(v verdict.Verdict) judgeJSON {
	out := judgeJSON{
		Status: "passed", Parts: v.Parts, LeftChildren: v.LeftChildren,
		Passed: v.All.Passed, Failed: v.All.Failed, Tried: v.Tried, Total: v.Total,
		OfficialPassed: v.Official.Passed, OfficialFailed: v.Official.Failed,
	}
	f := v.Failure
	if f == nil {
		return out
	}
	out.Status = string(f.Status)
	out.failureJSON = &failureJSON{
		Layout: f.Puzzle.Layout(), Puzzle: f.Puzzle.String(), Part: f.Part, Expected: f.Expected,
		Reason: report.DescribeReason(f), Line: f.Line, Output: f.Output, IsUncertain: f.IsUncertain,
		ConsistentWith: v.MergeMistakes().Names(), HasNameCollision: v.HasNameCollision,
		AssumesFivePairs: v.AssumesFivePairs, OmittedPaths: v.OmittedPaths[:min(len(v.OmittedPaths), maxOmittedPaths)],
	}
	if f.Status == verdict.Wrong {
		out.Actual = stepsOrNone(f.Actual)
	}
	return out
}
