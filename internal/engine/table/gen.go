//go:build ignore

// Gen rebuilds table.bin. Run it with go generate.
package main

import (
	"log"
	"os"

	"github.com/rtg/rtg/internal/engine/table"
)

func main() {
	if err := os.WriteFile("table.bin", table.Build(), 0o644); err != nil {
		log.Fatal(err)
	}
}
