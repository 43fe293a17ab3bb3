package dev.tessera.gateway.http;

import io.netty.handler.ipfilter.IpFilterRuleType;
import io.netty.handler.ipfilter.IpSubnetFilterRule;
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

    private final List<IpSubnetFilterRule> proxies;

    ClientAddresses(HttpSettings settings) {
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

    InetAddress of(ServerHttpRequest request) {
        return of(request.getRemoteAddress(), request.getHeaders().getOrEmpty(FORWARDED_FOR));
    }

    private boolean isProxy(InetAddress address) {
        InetSocketAddress socket = new InetSocketAddress(address, 0);
        return proxies.stream().anyMatch(proxy -> proxy.matches(socket));
    }

    private static IpSubnetFilterRule range(String text) {
        String[] parts = text.split("/", 2);
        InetAddress base = NetUtil.createInetAddressFromIpAddressString(parts[0]);
        if (base == null || (parts.length == 2 && !parts[1].matches("\\d{1,3}"))) {
            throw new IllegalArgumentException(
                    "TESSERA_GATEWAY_TRUSTED_PROXIES takes addresses and ranges such as 10.0.0.0/8, not " + text);
        }
        int bits = parts.length == 2 ? Integer.parseInt(parts[1]) : base.getAddress().length * Byte.SIZE;
        return new IpSubnetFilterRule(base, bits, IpFilterRuleType.ACCEPT);
    }
}
