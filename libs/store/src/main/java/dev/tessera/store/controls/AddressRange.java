package dev.tessera.store.controls;

import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The IPv4 or IPv6 addresses that share their first {@code bits} with {@code first}. */
public record AddressRange(InetAddress first, int bits) {
    private static final Pattern FORM = Pattern.compile("([0-9a-fA-F:.]{2,45})(?:/([0-9]{1,3}))?");

    /** Some programs read such a part as octal. */
    private static final Pattern LEADING_ZERO = Pattern.compile("(^|\\.)0[0-9]+(\\.|$)");

    /** Reads an address or a CIDR range, and looks no name up. An IPv4 address in IPv6's form counts as IPv4. */
    public static Optional<AddressRange> parse(String text) {
        Matcher parts = FORM.matcher(text.strip());
        byte[] typed = parts.matches() && !LEADING_ZERO.matcher(parts.group(1)).find()
                ? NetUtil.createByteArrayFromIpAddressString(parts.group(1))
                : null;
        if (typed == null) {
            return Optional.empty();
        }
        InetAddress address = address(typed);
        int width = widthOf(address);
        int bits =
                parts.group(2) == null ? width : Integer.parseInt(parts.group(2)) - (typed.length * Byte.SIZE - width);
        return bits < 0 || bits > width ? Optional.empty() : Optional.of(around(address, bits));
    }

    /** The range of that length which holds the address. */
    public static AddressRange around(InetAddress address, int bits) {
        byte[] bytes = address.getAddress();
        for (int i = 0; i < bytes.length; i++) {
            int kept = Math.max(0, Math.min(Byte.SIZE, bits - i * Byte.SIZE));
            bytes[i] = (byte) (bytes[i] & (0xff00 >> kept));
        }
        return new AddressRange(address(bytes), bits);
    }

    public boolean contains(InetAddress address) {
        return equals(around(address, bits));
    }

    /** The one CIDR form of the range. */
    @Override
    public String toString() {
        return NetUtil.toAddressString(first) + "/" + bits;
    }

    private static int widthOf(InetAddress address) {
        return address.getAddress().length * Byte.SIZE;
    }

    private static InetAddress address(byte[] bytes) {
        try {
            return InetAddress.getByAddress(bytes);
        } catch (UnknownHostException e) {
            throw new IllegalArgumentException("An address has 4 or 16 bytes", e);
        }
    }
}
