package loader

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"
)

func TestContextReaderDeliversAllData(t *testing.T) {
	text := strings.Repeat("up HM\n", 100)
	if err := iotest.TestReader(NewContextReader(t.Context(), strings.NewReader(text)), []byte(text)); err != nil {
		t.Error(err)
	}
}

func TestContextReaderAbandonsBlockedRead(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		cause := errors.New("timeout")
		ctx, cancel := context.WithTimeoutCause(t.Context(), time.Minute, cause)
		defer cancel()
		source, sink := io.Pipe()
		defer sink.Close()
		go func() {
			time.Sleep(time.Minute + idleTimeout/2)
			_, _ = sink.Write([]byte("flushed"))
		}()

		text, err := io.ReadAll(NewContextReader(ctx, source))
		if string(text) != "flushed" || !errors.Is(err, cause) {
			t.Errorf("ReadAll = %q, %v; expected %q, %v", text, err, "flushed", cause)
		}
	})
}
