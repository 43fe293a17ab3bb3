package dev.tessera.login.passwords;

import dev.tessera.login.Secrets;
import jakarta.servlet.http.HttpServletRequest;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Collections;
import java.util.HexFormat;

/** Who tries a password, as the digests under which failures are counted. */
public record Guesser(String pair, String username, String address) {
    private static final int IPV6_NETWORK_BYTES = 8;

    public static Guesser of(String usernameKey, HttpServletRequest request) {
        String network = networkOf(addressOf(request));
        return new Guesser(
                Secrets.digest("pair\n" + network + "\n" + usernameKey),
                digestOf(usernameKey),
                Secrets.digest("address\n" + network));
    }

    static String digestOf(String usernameKey) {
        return Secrets.digest("username\n" + usernameKey);
    }

    /** The gateway writes the last entry; the client may have written any before it. */
    private static String addressOf(HttpServletRequest request) {
        String forwarded = String.join(",", Collections.list(request.getHeaders("X-Forwarded-For")));
        String last = forwarded.substring(forwarded.lastIndexOf(',') + 1).strip();
        return last.isEmpty() ? request.getRemoteAddr() : last;
    }

    /** One IPv6 subscriber has a whole /64. */
    private static String networkOf(String address) {
        if (!address.contains(":")) {
            return address;
        }
        try {
            // In brackets it is parsed as a literal, and never looked up.
            InetAddress parsed = InetAddress.getByName(address.startsWith("[") ? address : "[" + address + "]");
            return parsed instanceof Inet6Address
                    ? HexFormat.of().formatHex(parsed.getAddress(), 0, IPV6_NETWORK_BYTES)
                    : parsed.getHostAddress();
        } catch (UnknownHostException e) {
            return address;
        }
    }
}
