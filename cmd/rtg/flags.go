package main

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/urfave/cli/v3"

	"github.com/rtg/rtg"
	"github.com/rtg/rtg/internal/app/cmdline"
	"github.com/rtg/rtg/internal/engine/state"
)

// settings are the values of the flags that commands share. A command reads a flag of
// its own by type and name, as in in.flags.Int("pairs").
type settings struct {
	flags      *cli.Command
	part       int // 0 if not given
	json       bool
	noSpoilers bool
	building   rtg.Building // each field 0 if not given
	method     rtg.Method
	timeout    time.Duration // 0 for no limit
	memory     int64
}

// readSettings uses the default for each flag that c does not have.
func readSettings(c *cli.Command) settings {
	s := settings{
		flags:      c,
		part:       c.Int("part"),
		json:       c.Bool("json"),
		noSpoilers: c.Bool("no-spoilers"),
		building:   rtg.Building{Floors: c.Int("floors"), Capacity: c.Int("capacity")},
		method:     rtg.Auto,
		timeout:    c.Duration("timeout"),
		memory:     rtg.DefaultMemory,
	}
	if c.IsSet("method") {
		s.method = rtg.Method(c.String("method"))
	}
	if c.IsSet("memory") {
		s.memory = int64(*c.Text("memory").(*byteSize))
	}
	return s
}

func boolFlag(name, help string) cli.Flag { return &cli.BoolFlag{Name: name, Usage: help} }

// numberFlag is 0 unless given. For another default, call [cmdline.NewIntRangeFlag] with a Value.
func numberFlag(name string, minValue, maxValue int, help string) cli.Flag {
	return cmdline.NewIntRangeFlag(minValue, maxValue, &cli.IntFlag{Name: name, Usage: help})
}

// durationFlag accepts a positive duration. The help omits a defaultValue of 0.
func durationFlag(name string, defaultValue time.Duration, help string) cli.Flag {
	return cmdline.DescribeValue("a time such as 30s or 2m", &cli.DurationFlag{
		Name:        name,
		Usage:       help,
		Value:       defaultValue,
		DefaultText: strings.Replace(defaultValue.String(), "m0s", "m", 1),
		HideDefault: defaultValue == 0,
		Validator:   cmdline.NewValidator(func(d time.Duration) bool { return d > 0 }),
	})
}

func partFlag() cli.Flag { return numberFlag("part", 1, 2, "take part `N`, 1 or 2 (default: 1)") }

func jsonFlag() cli.Flag { return boolFlag("json", "print JSON, one object a line") }

func noSpoilersFlag() cli.Flag {
	return boolFlag("no-spoilers", "help without giving away the right answer")
}

func methodFlag() cli.Flag {
	methods := []rtg.Method{rtg.Auto, rtg.BFS, rtg.AStar, rtg.BestFirst}
	return cmdline.DescribeValue("auto, bfs, astar or best-first", &cli.StringFlag{
		Name:      "method",
		Usage:     "search by `NAME`: auto, bfs, astar, or best-first, which is not exact (default: auto)",
		Validator: cmdline.NewValidator(func(name string) bool { return slices.Contains(methods, rtg.Method(name)) }),
	})
}

const noTimeout time.Duration = 0

// withBuildingFlags adds the flags of any command that may have to search.
func withBuildingFlags(defaultTimeout time.Duration, flags ...cli.Flag) []cli.Flag {
	return append(flags,
		numberFlag("floors", 2, state.MaxFloors,
			"the building has `N` floors, 2 to 10 (default: 4, or as many as the file names)"),
		numberFlag("capacity", 2, state.MaxCapacity, "the elevator takes `N` items, 2 to 8 (default: 2)"),
		durationFlag("timeout", defaultTimeout, "stop searching after `TIME`, such as 30s"),
		cmdline.DescribeValue("a size such as 512MiB or 2GiB", &cli.TextFlag{
			Name:        "memory",
			Usage:       "stop searching at `SIZE`, such as 512MiB",
			Value:       new(byteSize(rtg.DefaultMemory)),
			DefaultText: "2GiB",
		}),
	)
}

// A byteSize is the value of --memory.
type byteSize int64

func (s *byteSize) MarshalText() ([]byte, error) {
	return []byte(strconv.FormatInt(int64(*s), 10) + "B"), nil
}

// UnmarshalText rejects a number without a unit, which is ambiguous.
func (s *byteSize) UnmarshalText(text []byte) error {
	units := map[string]float64{
		"b": 1, "kb": 1e3, "mb": 1e6, "gb": 1e9, "tb": 1e12,
		"k": 1 << 10, "m": 1 << 20, "g": 1 << 30,
		"kib": 1 << 10, "mib": 1 << 20, "gib": 1 << 30, "tib": 1 << 40,
	}
	size := strings.ToLower(string(text))
	digits := strings.TrimRight(size, "kmgtib ")
	number, err := strconv.ParseFloat(digits, 64)
	if err != nil {
		return err
	}
	bytes := number * units[strings.TrimSpace(size[len(digits):])]
	if bytes >= 1 && bytes < math.MaxInt64/8 {
		*s = byteSize(bytes)
		return nil
	}
	return errors.New("the unit is unknown, or the size out of range")
}
