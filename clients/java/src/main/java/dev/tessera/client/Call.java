package dev.tessera.client;

import dev.tessera.client.internal.Json;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import tools.jackson.databind.JavaType;

/** One request of a feature, on its way to being sent. For one thread. */
final class Call {
    private final Map<String, Object> args = new LinkedHashMap<>();
    private final Player player;
    private final String name;

    Call(Player player, String name) {
        this.player = player;
        this.name = name;
    }

    Call with(String argument, Object value) {
        args.put(argument, value);
        return this;
    }

    Call with(Goods goods) {
        return with("currencies", goods.currencies())
                .with("items", goods.items())
                .with("uniques", goods.uniques().stream().map(Item::id).toList());
    }

    Call with(Paging paging) {
        with("limit", paging.limit());
        return paging.after().isEmpty() ? this : with("after", paging.after());
    }

    CompletableFuture<Void> send() {
        return player.request(name, args).thenAccept(result -> {});
    }

    <R extends Record> CompletableFuture<R> send(Class<R> result) {
        return player.request(name, args, result);
    }

    <R> CompletableFuture<R> sendFor(String field, Class<R> type) {
        return player.request(name, args).thenApply(result -> Json.MAPPER.treeToValue(result.required(field), type));
    }

    <R extends Record> CompletableFuture<Page<R>> sendForPage(Class<R> item) {
        JavaType page = Json.MAPPER.getTypeFactory().constructParametricType(Page.class, item);
        return player.request(name, args).thenApply(result -> Json.MAPPER.treeToValue(result, page));
    }
}
