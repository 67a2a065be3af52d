package main

import (
	"errors"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"rtg": main, "solver": solverMain})
}

// Under the race detector, each process would otherwise sleep a second as it exits.
const raceEnv = "GORACE=atexit_sleep_ms=0"

func TestScripts(t *testing.T) {
	root, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Setup: func(env *testscript.Env) error {
			env.Vars = append(env.Vars, raceEnv,
				"TWO="+filepath.Join(root, "examples/two-pairs.txt"),
				"FIVE="+filepath.Join(root, "examples/five-pairs.txt"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// exits CODE COMMAND... is exec with an expected exit code.
			"exits": func(ts *testscript.TestScript, _ bool, args []string) {
				if code := exitCode(ts.Exec(args[1], args[2:]...)); strconv.Itoa(code) != args[0] {
					ts.Fatalf("exit code %d, expected %s", code, args[0])
				}
			},
		},
	})
}

func exitCode(err error) int {
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return exit.ExitCode()
	} else if err != nil {
		return -1
	}
	return 0
}
