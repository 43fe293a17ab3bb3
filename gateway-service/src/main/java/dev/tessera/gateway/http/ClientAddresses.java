package dev.tessera.gateway.http;

import dev.tessera.gateway.restrictions.Restrictions;
import dev.tessera.store.controls.AddressRange;
import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;

/** Finds who a request is from: the nearest hop that is not a trusted proxy. Thread-safe. */
@Component
public final class ClientAddresses {
    public static final String FORWARDED_FOR = "X-Forwarded-For";

    private final List<AddressRange> proxies;
    private final Restrictions restrictions;

    ClientAddresses(HttpSettings settings, Restrictions restrictions) {
        this.restrictions = restrictions;
        proxies = settings.trustedProxies().stream().map(ClientAddresses::range).toList();
    }

    public InetAddress of(@Nullable InetSocketAddress peer, List<String> forwardedFor) {
        if (peer == null) {
            throw new Problem(HttpStatus.BAD_REQUEST, "bad_request", "The connection has closed.");
        }
        InetAddress client = peer.getAddress();
        String[] hops = StringUtils.tokenizeToStringArray(String.join(",", forwardedFor), ",");
        for (int i = hops.length - 1; i >= 0 && isProxy(client); i--) {
            InetAddress hop = NetUtil.createInetAddressFromIpAddressString(hops[i]);
            if (hop == null) {
                break;
            }
            client = hop;
        }
        return client;
    }

    /** @throws Problem that gives the reason and the end */
    public void refuseIfBanned(InetAddress client) {
        restrictions.banOf(client).ifPresent(ban -> {
            throw new Problem(HttpStatus.FORBIDDEN, "address_banned", ban.getDetail());
        });
    }

    InetAddress of(ServerHttpRequest request) {
        return of(request.getRemoteAddress(), request.getHeaders().getOrEmpty(FORWARDED_FOR));
    }

    private boolean isProxy(InetAddress address) {
        return proxies.stream().anyMatch(proxy -> proxy.contains(address));
    }

    private static AddressRange range(String text) {
        return AddressRange.parse(text)
                .orElseThrow(() -> new IllegalArgumentException(
                        "TESSERA_GATEWAY_TRUSTED_PROXIES takes addresses and ranges such as 10.0.0.0/8, not " + text));
    }
}
