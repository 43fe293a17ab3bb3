package dev.tessera.world.moderation;

import dev.tessera.node.http.Page;
import dev.tessera.node.http.Paging;
import dev.tessera.protocol.moderation.SearchHits;
import dev.tessera.protocol.moderation.SearchQuery;
import dev.tessera.store.session.Presence;
import dev.tessera.world.realm.Realms;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Login finds the names, and Redis says who is in the world. Blocking; thread-safe. */
@Component
public final class Search {
    public record FoundPlayer(
            String id,
            String realm,
            String name,
            boolean online,
            boolean deleted,
            String account,

            @Schema(description = "Empty if the account has none")
            String username,

            boolean banned) {}

    public record FoundAccount(
            String id,
            @Schema(description = "Empty if it has none") String username,
            boolean banned) {}

    private final Colleagues colleagues;
    private final Presence presence;
    private final Realms allRealms;

    Search(Colleagues colleagues, Presence presence, Realms allRealms) {
        this.colleagues = colleagues;
        this.presence = presence;
        this.allRealms = allRealms;
    }

    /**
     * @param realms empty for all
     * @param deleted null for both
     */
    public Page<FoundPlayer> players(
            String text, List<Integer> realms, boolean onlyOnline, @Nullable Boolean deleted, Paging paging) {
        SearchQuery.Builder query = query(text, realms, paging);
        if (deleted != null) {
            query.setDeleted(deleted);
        }
        if (onlyOnline) {
            SearchQuery.Among.Builder among = query.getAmongBuilder();
            (realms.isEmpty() ? allRealms.ids() : realms)
                    .forEach(realm -> among.addAllCharacters(presence.online(realm)));
        }
        SearchHits found = colleagues.login(login -> login.searchCharacters(query.build()));
        Set<Long> online = presence.onlineAmong(found.getHitsList().stream()
                .collect(Collectors.toMap(SearchHits.Hit::getCharacter, SearchHits.Hit::getRealm)));
        return page(
                found,
                hit -> new FoundPlayer(
                        Long.toString(hit.getCharacter()),
                        Integer.toString(hit.getRealm()),
                        hit.getName(),
                        online.contains(hit.getCharacter()),
                        hit.getDeleted(),
                        Long.toString(hit.getAccount()),
                        hit.getUsername(),
                        hit.getBanned()));
    }

    /** @param realms empty for all, and for accounts that have no character */
    public Page<FoundAccount> accounts(String text, List<Integer> realms, Paging paging) {
        SearchHits found = colleagues.login(
                login -> login.searchAccounts(query(text, realms, paging).build()));
        return page(
                found, hit -> new FoundAccount(Long.toString(hit.getAccount()), hit.getUsername(), hit.getBanned()));
    }

    private static SearchQuery.Builder query(String text, List<Integer> realms, Paging paging) {
        return SearchQuery.newBuilder()
                .setText(text)
                .addAllRealms(realms)
                .setAfter(paging.after())
                .setLimit(paging.limit());
    }

    private static <T> Page<T> page(SearchHits found, Function<SearchHits.Hit, T> item) {
        return new Page<>(found.getHitsList().stream().map(item).toList(), found.getNext());
    }
}
