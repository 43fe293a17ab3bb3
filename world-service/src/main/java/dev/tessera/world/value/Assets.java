package dev.tessera.world.value;

import dev.tessera.node.http.Problem;
import dev.tessera.protocol.catalogue.Catalogue;
import dev.tessera.protocol.catalogue.ItemRule;
import dev.tessera.protocol.goods.BadGoodsException;
import dev.tessera.protocol.goods.GoodsArguments;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Amounts by type, as requests name them and as tables keep them. */
public final class Assets {
    private static final TypeReference<TreeMap<String, Long>> AMOUNTS = new TypeReference<>() {};

    private Assets() {}

    /** The amounts come as trees, so that 1.5 or "1" is refused rather than converted. */
    public static SortedMap<String, Long> of(
            @Nullable Map<String, JsonNode> currencies, @Nullable Map<String, JsonNode> items) {
        SortedMap<String, Long> assets = new TreeMap<>();
        Stream.of(currencies, items)
                .filter(Objects::nonNull)
                .forEach(named -> named.forEach((type, amount) -> {
                    try {
                        if (assets.put(type, GoodsArguments.amount(type, amount)) != null) {
                            throw bad("bad_grant", type + " is given both as a currency and as an item.");
                        }
                    } catch (BadGoodsException e) {
                        throw bad(e.code(), e.detail());
                    }
                }));
        return assets;
    }

    public static void demandCount(long entries, int most) {
        if (entries < 1 || entries > most) {
            throw bad("bad_grant", "Name 1 to " + most + " currencies, stacks and unique items, not " + entries + ".");
        }
    }

    /** A slip of the keyboard must not create a currency, unless the game declares none and so any name may be one. */
    public static void demandCreatable(Map<String, Long> assets, Catalogue catalogue, int mostEntries) {
        long entries = 0;
        for (Map.Entry<String, Long> asset : assets.entrySet()) {
            if (catalogue.getCurrenciesCount() > 0 && !typesOf(catalogue).contains(asset.getKey())) {
                throw bad("unknown_asset", "The game has no currency or item named " + asset.getKey() + ".");
            }
            boolean unique = catalogue
                    .getItemsOrDefault(asset.getKey(), ItemRule.getDefaultInstance())
                    .hasUniqueData();
            entries += unique ? asset.getValue() : 1;
        }
        demandCount(entries, mostEntries);
    }

    public static Set<String> typesOf(Catalogue catalogue) {
        Set<String> types = new TreeSet<>(catalogue.getCurrenciesList());
        types.addAll(catalogue.getItemsMap().keySet());
        return types;
    }

    public static String toJson(Map<String, ? extends Number> assets) {
        return JsonMapper.shared().writeValueAsString(assets);
    }

    public static SortedMap<String, Long> fromJson(String json) {
        return JsonMapper.shared().readValue(json, AMOUNTS);
    }

    private static Problem bad(String code, String detail) {
        return new Problem(HttpStatus.BAD_REQUEST, code, detail);
    }
}
