package dev.tessera.social.party;

import com.google.protobuf.ByteString;
import dev.tessera.protocol.LiveStates;
import dev.tessera.protocol.state.LiveState;
import dev.tessera.social.players.Chapter;
import dev.tessera.social.players.Named;
import dev.tessera.social.players.Player;
import dev.tessera.social.requests.Feature;
import dev.tessera.social.requests.HandlerTable;
import dev.tessera.social.requests.Nothing;
import dev.tessera.social.stock.Stock;
import dev.tessera.store.cell.CellEdits;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Shows a party to its members. Their places and health come from the checkpoints, so no zone is asked. Thread-safe. */
@Component
record PartyStatus(PartyRecords records, CellEdits cells, Stock stock) implements Feature, Chapter {
    record Member(
            String id,
            String name,
            boolean online,
            String map,
            int line,
            String instance,
            double x,
            double y,
            Map<String, JsonNode> records) {}

    record Status(String id, String leader, List<Member> members, List<Named> invitations) {}

    @Override
    public void register(HandlerTable requests) {
        requests.query("party.get", Nothing.class, (call, none) -> about(call.me()));
    }

    @Override
    public String title() {
        return "party";
    }

    @Override
    public Status about(Player me) {
        List<Named> invitations = records.invitersOf(me).stream()
                .map(inviter -> new Named(inviter.name()))
                .toList();
        return records.of(me)
                .map(party -> new Status(
                        Long.toString(party.id()),
                        party.leader().name(),
                        party.members().stream().map(this::describe).toList(),
                        invitations))
                .orElse(new Status("", "", List.of(), invitations));
    }

    private Member describe(Player member) {
        Optional<CellEdits.Located> found =
                Stock.fromRedis(() -> cells.locate(member.realm(), member.id())).filter(CellEdits.Located::online);
        LiveState state =
                LiveStates.parseOrBlank(found.map(CellEdits.Located::state).orElse(ByteString.EMPTY));
        Map<String, JsonNode> shown = new TreeMap<>();
        state.getRecordsMap().forEach((name, json) -> {
            if (stock.catalogue(member.realm()).getShownRecordsList().contains(name)) {
                shown.put(name, JsonMapper.shared().readTree(json.toByteArray()));
            }
        });
        return new Member(
                Long.toString(member.id()),
                member.name(),
                found.isPresent(),
                state.getMap(),
                state.getCopy().getLine(),
                state.getCopy().getInstance(),
                state.getX(),
                state.getY(),
                shown);
    }
}
