//go:build js && wasm

// Module is the WebAssembly program in the standalone page. It exports one function to worker.js:
//
//	handleRequest(name, json, readChunk, respond)
//
// readChunk(offset, callback) supplies the request's file, and respond(json, error) receives the result.
package main

import (
	"context"
	"io"
	"strings"
	"syscall/js"

	"github.com/rtg/rtg/internal/web/api"
)

func main() {
	js.Global().Set("handleRequest", js.FuncOf(func(_ js.Value, args []js.Value) any {
		// Reading the file waits for JavaScript's event loop, which a callback must not block.
		go handleRequest(args[0].String(), args[1].String(), args[2], args[3])
		return nil
	}))
	select {} // the exported function is valid only while main runs
}

func handleRequest(name, json string, readChunk, respond js.Value) {
	body := io.MultiReader(strings.NewReader(json), &fileReader{readChunk: readChunk})
	response, err := api.Handler{}.Handle(context.Background(), name, body)
	if err != nil {
		respond.Invoke("", err.Error())
		return
	}
	respond.Invoke(string(response), "")
}

// A fileReader reads a request's file in chunks. An empty chunk is the end of the file.
type fileReader struct {
	readChunk js.Value
	offset    int
	buffer    []byte
	unread    []byte
}

func (r *fileReader) Read(p []byte) (int, error) {
	if len(r.unread) == 0 {
		chunk := r.awaitChunk()
		if chunk.Length() == 0 {
			return 0, io.EOF
		}
		if len(r.buffer) < chunk.Length() {
			r.buffer = make([]byte, chunk.Length())
		}
		r.unread = r.buffer[:js.CopyBytesToGo(r.buffer, chunk)]
		r.offset += len(r.unread)
	}
	n := copy(p, r.unread)
	r.unread = r.unread[n:]
	return n, nil
}

// awaitChunk blocks until the page has sent the Uint8Array at r.offset.
func (r *fileReader) awaitChunk() js.Value {
	chunks := make(chan js.Value, 1)
	callback := js.FuncOf(func(_ js.Value, args []js.Value) any {
		chunks <- args[0]
		return nil
	})
	defer callback.Release()
	r.readChunk.Invoke(r.offset, callback)
	return <-chunks
}
