package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// serve runs an HTTP server on the loopback interface until SIGINT or SIGTERM.
func serve(ctx context.Context, port int, handler http.Handler, opensBrowser bool) error {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()

	listener, err := net.ListenTCP("tcp4", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: port})
	if err != nil {
		return describeListenError(port, err)
	}
	address := "http://" + listener.Addr().String() + "/"
	fmt.Println(address)
	printStderr("serving the page; Ctrl-C stops")
	if opensBrowser {
		go launchBrowser(address) // some launchers return only when the browser quits
	}

	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 5 * time.Second,
		ReadTimeout:       10 * time.Minute, // a log is audited as it is read
		WriteTimeout:      10 * time.Minute,
		IdleTimeout:       time.Minute,
		MaxHeaderBytes:    64 << 10,
	}
	// The server is stateless, so there is nothing to drain, and Shutdown would wait for the idle connections
	// that browsers open in advance.
	context.AfterFunc(ctx, func() { _ = server.Close() })
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

func describeListenError(port int, err error) error {
	const (
		advice        = "choose another with --port, or any free one with --port 0"
		wsaeaddrinuse = syscall.Errno(10048)
	)
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, wsaeaddrinuse) {
		return fmt.Errorf("port %d is in use; %s", port, advice)
	}
	return fmt.Errorf("cannot listen on port %d (%w); %s", port, errors.Unwrap(err), advice)
}

func launchBrowser(address string) {
	if err := openBrowser(address); err != nil {
		printStderr(fmt.Sprintf("cannot open a browser (%v); open %s yourself", err, address))
	}
}
