package toolchain

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"
)

func TestCollectLicencesCoversLinkedModules(t *testing.T) {
	windows := Target{"windows", "amd64"}
	licences, err := windows.CollectLicences("../../cmd/...")
	if err != nil {
		t.Fatal(err)
	}
	texts := map[string][]byte{}
	for _, l := range licences {
		texts[l.Module+"/"+l.Name] = l.Text
	}
	for _, name := range []string{
		"go/LICENSE",
		"github.com/rtg/rtg/LICENSE",
		"github.com/urfave/cli/v3/LICENSE",
		"github.com/fatih/color/LICENSE.md",
		"golang.org/x/text/LICENSE",
	} {
		if !bytes.Contains(texts[name], []byte("Copyright")) {
			t.Errorf("%s is missing", name)
		}
	}
	if texts["github.com/rogpeppe/go-internal/LICENSE"] != nil {
		t.Error("a module that only tests use is among them")
	}

	goroot, _ := windows.RunGo("env", "GOROOT")
	own, err := os.ReadFile(filepath.Join(goroot, "LICENSE"))
	if err == nil && !bytes.Equal(own, texts["go/LICENSE"]) {
		t.Error("the distributed licence differs from the one in GOROOT")
	}
}

func TestModuleWithoutLicenceIsRejected(t *testing.T) {
	if licences, err := readLicences("bare", fstest.MapFS{"NOTICE": {}}); err == nil {
		t.Errorf("got %v and no error", licences)
	}
}
