package dev.tessera.simulation.trade;

import com.google.protobuf.ByteString;
import dev.tessera.protocol.Blocks;
import dev.tessera.protocol.goods.Goods;
import dev.tessera.protocol.goods.Slot;
import dev.tessera.protocol.play.Event;
import dev.tessera.protocol.state.Commit;
import dev.tessera.protocol.state.Holder;
import dev.tessera.protocol.state.Notice;
import dev.tessera.protocol.state.RecordWrite;
import dev.tessera.simulation.context.CellContext;
import java.util.Optional;

/** Reads one player's copy of its trade, and writes the commits that change it. */
public record TradeBook(CellContext cell, Holder holder) {
    private record Partner(String id, String name) {}

    private record Offer(Goods.View goods, boolean confirmed) {}

    private record View(String state, Partner partner, long revision, long expiresAt, Offer mine, Offer theirs) {}

    private static final String RECORD = "tessera.trade";
    private static final ByteString NONE = ByteString.copyFromUtf8("{\"state\":\"none\"}");

    /** Expired or not. A copy that cannot be read counts as none, and the player's next invitation replaces it. */
    public Optional<Trade> stored() {
        try {
            return copy().isEmpty()
                    ? Optional.empty()
                    : Optional.of(cell.rules.codec().decode(copy(), Trade.class));
        } catch (IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    public Optional<Trade> current() {
        return stored().filter(trade -> trade.expiresAt() > cell.nowMillis());
    }

    public ByteString describe() {
        return current().map(trade -> view(trade, holder.getId(), "")).orElse(NONE);
    }

    /** Each of these returns the trade as the player is to be told of it. */
    public ByteString open(Commit.Builder commit, Trade trade) {
        Trade.Side partner = trade.invitee();
        ByteString next = cell.rules.codec().encodeUnbounded(trade);
        // A block is looked at first, so that it does not show whether the other is trading.
        requireUnblocked(commit, trade);
        commit.addWrites(write(holder.getId(), copy(), next))
                .addWrites(write(partner.id(), ByteString.EMPTY, next)
                        .setRefusal("busy")
                        .setRefusalDetail(partner.name() + " is trading with someone."));
        return tell(commit, trade, "");
    }

    public ByteString replace(Commit.Builder commit, Trade trade) {
        requireUnblocked(commit, trade);
        ByteString next = cell.rules.codec().encodeUnbounded(trade);
        trade.sides().forEach(side -> commit.addWrites(write(side.id(), copy(), next)));
        return tell(commit, trade, "");
    }

    public ByteString cancel(Commit.Builder commit, Trade trade) {
        trade.sides().forEach(side -> commit.addWrites(write(side.id(), copy(), ByteString.EMPTY)));
        return tell(commit, trade, "cancelled");
    }

    /** Everything is taken before anything is given, so nobody can offer what only the trade would bring. */
    public ByteString exchange(Commit.Builder commit, Trade trade) {
        requireUnblocked(commit, trade);
        for (Trade.Side side : trade.sides()) {
            commit.addWrites(write(side.id(), copy(), ByteString.EMPTY));
            side.goods()
                    .requireTradable(cell.rules.catalogue(), cell.nowMillis())
                    .take(commit, side.id());
        }
        for (Trade.Side side : trade.sides()) {
            trade.partnerOf(side.id()).goods().give(commit, side.id());
            side.fee()
                    .forEach((asset, amount) -> commit.addLegs(Slot.inBag(asset).leg(side.id(), -amount)));
            cell.rules
                    .reaction(trade.actionOf(side.id()))
                    .ifPresent(message ->
                            commit.addNoticesBuilder().setHolder(side.id()).setMessage(message));
        }
        return tell(commit, trade, "completed");
    }

    /** Each player's cell ends its own copy, so that it needs nothing of the other. */
    public void expire(Commit.Builder commit, Trade trade) {
        commit.addWrites(write(holder.getId(), copy(), ByteString.EMPTY))
                .addNotices(event(trade, holder.getId(), "expired"));
    }

    private ByteString copy() {
        return holder.getRecordsOrDefault(RECORD, ByteString.EMPTY);
    }

    private static void requireUnblocked(Commit.Builder commit, Trade trade) {
        for (Trade.Side side : trade.sides()) {
            commit.addWrites(
                    Blocks.demandNone(side.id(), trade.partnerOf(side.id()).id()));
        }
    }

    private ByteString tell(Commit.Builder commit, Trade trade, String end) {
        trade.sides().forEach(side -> commit.addNotices(event(trade, side.id(), end)));
        return view(trade, holder.getId(), end);
    }

    private Notice.Builder event(Trade trade, long player, String end) {
        return cell.passingNotice(player)
                .setEvent(Event.newBuilder().setName("trade.changed").setData(view(trade, player, end)));
    }

    /** @param end the state of a trade that is over; otherwise empty */
    private ByteString view(Trade trade, long player, String end) {
        String state = trade.accepted() ? "open" : player == trade.inviter().id() ? "inviting" : "invited";
        Trade.Side partner = trade.partnerOf(player);
        return cell.rules
                .codec()
                .encodeUnbounded(new View(
                        end.isEmpty() ? state : end,
                        new Partner(Long.toString(partner.id()), partner.name()),
                        trade.revision(),
                        trade.expiresAt(),
                        offer(trade.sideOf(player)),
                        offer(partner)));
    }

    private Offer offer(Trade.Side side) {
        return new Offer(side.goods().view(cell.rules.catalogue()), side.confirmed());
    }

    private static RecordWrite.Builder write(long player, ByteString expected, ByteString next) {
        return RecordWrite.newBuilder()
                .setHolder(player)
                .setName(RECORD)
                .setExpected(expected)
                .setJson(next);
    }
}
