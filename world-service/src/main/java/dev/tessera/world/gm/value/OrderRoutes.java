package dev.tessera.world.gm.value;

import dev.tessera.node.http.Page;
import dev.tessera.node.http.Paging;
import dev.tessera.node.http.Problem;
import dev.tessera.world.gm.Reason;
import dev.tessera.world.gm.Required;
import dev.tessera.world.gm.access.Actor;
import dev.tessera.world.gm.access.Needs;
import dev.tessera.world.gm.access.Role;
import dev.tessera.world.gm.access.Scope;
import dev.tessera.world.orders.Order;
import dev.tessera.world.orders.OrderBook;
import dev.tessera.world.orders.Orders;
import dev.tessera.world.players.Roster;
import dev.tessera.world.value.Assets;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;

@RestController
@RequestMapping("/admin/v1/orders")
@Tag(name = "Paid orders")
final class OrderRoutes {
    record NewOrder(
            @Required @Schema(description = "The shop's own: 1 to 200 of A-Z, a-z, 0-9 and . _ : -") @Nullable
            String id,

            @Required @Nullable String character,

            @Schema(additionalPropertiesSchema = Long.class) @Nullable
            Map<String, JsonNode> currencies,

            @Schema(additionalPropertiesSchema = Long.class) @Nullable
            Map<String, JsonNode> items,

            @Schema(description = "A label for people") @Nullable
            String product) {}

    record Refund(@Required @Nullable String reason) {}

    private final Orders orders;
    private final OrderBook book;
    private final Roster roster;

    OrderRoutes(Orders orders, OrderBook book, Roster roster) {
        this.orders = orders;
        this.book = book;
        this.roster = roster;
    }

    @PostMapping
    @Needs(role = Role.ADMIN, shop = true, scope = Scope.ANY, action = "order.place", target = "id")
    @Operation(
            summary = "Record a paid order, and deliver it once",
            description =
                    "Answers 202 if it is recorded and will be delivered later. Refused with `order_differs`, `unknown_player`, `unknown_asset` or `grant_too_large`.")
    ResponseEntity<Order> place(Actor actor, @RequestBody NewOrder body) {
        String id = Problem.required(body.id(), "id");
        long character = Roster.parseId(Problem.required(body.character(), "character"));
        SortedMap<String, Long> assets = Assets.of(body.currencies(), body.items());
        assets.forEach(actor::demandGrant);
        if (!actor.hasAllRealms()) {
            actor.demandRealm(roster.realmOf(character));
        }
        return answer(orders.place(id, character, assets, Objects.requireNonNullElse(body.product(), "")));
    }

    @GetMapping
    @Needs(role = Role.VIEWER, shop = true, scope = Scope.ANY)
    @Operation(summary = "List the orders of your realms, newest first")
    Page<Order> list(
            Actor actor,
            @RequestParam(defaultValue = "") String character,
            @Parameter(schema = @Schema(allowableValues = {"pending", "delivered", "refunding", "refunded"}))
                    @RequestParam(defaultValue = "")
                    String state,
            Paging paging) {
        return book.list(
                character.isEmpty() ? 0 : Roster.parseId(character),
                state,
                actor.rights().realms(),
                paging);
    }

    @GetMapping("/{order}")
    @Needs(role = Role.VIEWER, shop = true, scope = Scope.ANY)
    @Operation(summary = "Show an order")
    Order show(Actor actor, @PathVariable String order) {
        Order found = book.get(order);
        actor.demandRealm(Integer.parseInt(found.realm()));
        return found;
    }

    @PostMapping("/{order}/refund")
    @Needs(role = Role.GM, shop = true, scope = Scope.ANY, action = "order.refund")
    @Operation(
            summary = "Take back what is left of an order, once",
            description = "Answers 202 if it is recorded and will be done later.")
    ResponseEntity<Order> refund(Actor actor, @PathVariable String order, @RequestBody Refund body) {
        String reason = Reason.required(body.reason());
        return answer(orders.refund(show(actor, order).id(), reason));
    }

    private static ResponseEntity<Order> answer(Order order) {
        return ResponseEntity.status(order.waits() ? HttpStatus.ACCEPTED : HttpStatus.OK)
                .body(order);
    }
}
