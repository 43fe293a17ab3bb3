package dev.tessera.infra.machine;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Hands out loopback ports that stay free while their server starts or restarts. They lie below the range that systems
 * give to outgoing connections, in blocks; listening on a block's first port keeps other clusters out of it.
 * Thread-safe.
 */
public final class Ports implements AutoCloseable {
    public static final String LOOPBACK = "127.0.0.1";

    private static final int FIRST_PORT = 20_000;
    private static final int BLOCK_SIZE = 40;
    private static final int BLOCKS = 300;
    private static final int CONNECT_MILLIS = 3000;

    private final List<ServerSocket> guards = new ArrayList<>();
    private final Set<Integer> claimed = new HashSet<>();
    private int next;

    /** A port that nothing listens on, and that no other {@code Ports} gives out until this one is closed. */
    public synchronized int free() {
        while (true) {
            if (next % BLOCK_SIZE == 0) {
                next = reserveBlock() + 1;
            }
            int port = next++;
            if (!claimed.contains(port) && canListen(port)) {
                return port;
            }
        }
    }

    /** Takes the port that the user chose with {@code flag}. Call it before {@link #free}. */
    public synchronized void claim(int port, String flag) {
        String advice = "; choose another with " + flag + ".";
        if (!claimed.add(port)) {
            throw new StartFailure("Port " + port + " is given twice" + advice);
        }
        if (accepts(LOOPBACK, port)) {
            throw new StartFailure("Port " + port + " is already in use" + advice);
        }
        try {
            listen(port).close();
        } catch (IOException e) {
            throw new StartFailure("Port " + port + " cannot be used (" + e.getMessage() + ")" + advice, e);
        }
    }

    /** Whether a server takes connections at this address. */
    public static boolean accepts(String host, int port) {
        try (Socket socket = new Socket()) {
            socket.connect(new InetSocketAddress(host, port), CONNECT_MILLIS);
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    private int reserveBlock() {
        int offset = ThreadLocalRandom.current().nextInt(BLOCKS);
        IOException refusal = null;
        for (int i = 0; i < BLOCKS; i++) {
            int first = FIRST_PORT + (offset + i) % BLOCKS * BLOCK_SIZE;
            try {
                if (!claimed.contains(first)) {
                    guards.add(listen(first));
                    return first;
                }
            } catch (IOException e) {
                refusal = e;
            }
        }
        throw new StartFailure("No port is free on " + LOOPBACK + " (" + refusal + ").");
    }

    private static boolean canListen(int port) {
        try {
            listen(port).close();
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    private static ServerSocket listen(int port) throws IOException {
        return new ServerSocket(port, 1, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}));
    }

    @Override
    public synchronized void close() {
        try {
            for (ServerSocket guard : guards) {
                guard.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
