package cmdline_test

import (
	"context"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/urfave/cli/v3"

	"github.com/rtg/rtg/internal/app/cmdline"
)

// runCommandLine returns what a small command prints for a command line, or else its error.
func runCommandLine(t *testing.T, line string) string {
	t.Helper()
	var out strings.Builder
	app := &cli.Command{
		Name:    "play",
		Version: "v1",
		Writer:  &out,
		Flags: []cli.Flag{
			cmdline.NewIntRangeFlag(0, 65535, &cli.IntFlag{Name: "port", Value: 2016}),
			cmdline.DescribeValue("a regular expression", &cli.TextFlag{Name: "match", Value: new(regexp.Regexp)}),
			&cli.StringFlag{Name: "title"},
			&cli.BoolFlag{Name: "no-open"},
		},
		Action: func(_ context.Context, c *cli.Command) error {
			fmt.Fprint(&out, c.Int("port"), c.Args().Slice())
			return nil
		},
	}
	cmdline.ConfigureErrors(app)
	if err := app.Run(t.Context(), strings.Fields("play "+line)); err != nil {
		return err.Error()
	}
	return out.String()
}

func TestCommandLines(t *testing.T) {
	for line, expected := range map[string]string{
		"":                 "2016 []",
		"help":             "2016 [help]",
		"--port 010":       "10 []",
		"in.txt --port=0":  "0 [in.txt]",
		"in.txt --version": "play version v1\n",
		"--port 0x10":      `--port takes a number from 0 to 65535, not "0x10"`,
		"--port 65536":     `--port takes a number from 0 to 65535, not "65536"`,
		"--port=":          `--port takes a number from 0 to 65535, not ""`,
		"--match (":        `--match takes a regular expression, not "("`,
		"--port":           "--port needs a value: a number from 0 to 65535",
		"--title":          "--title needs a value; see play --help",
		"--prot 1":         "there is no flag --prot; did you mean --port?",
		"-p 1":             "there is no flag -p; did you mean --port?",
		"--noopen":         "there is no flag --noopen; did you mean --no-open?",
		"--floors 5":       "there is no flag --floors; see play --help",
		"--a\x1b[2J":       `there is no flag "--a\x1b[2J"; see play --help`,
	} {
		got := runCommandLine(t, line)
		if got != expected {
			t.Errorf("%q gives %q, expected %q", line, got, expected)
		}
	}
}

func TestHelpIgnoresPositionalArguments(t *testing.T) {
	help := runCommandLine(t, "--help")
	if !strings.Contains(help, "--port") {
		t.Fatalf("the help is %q", help)
	}
	for _, line := range []string{"in.txt -h", "--help in.txt"} {
		got := runCommandLine(t, line)
		if got != help {
			t.Errorf("%q gives %q", line, got)
		}
	}
}
