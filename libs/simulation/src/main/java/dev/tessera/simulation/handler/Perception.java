package dev.tessera.simulation.handler;

import dev.tessera.game.Entity;
import dev.tessera.game.EntityId;
import dev.tessera.game.Item;
import dev.tessera.game.Marker;
import dev.tessera.game.Point;
import dev.tessera.game.Self;
import dev.tessera.protocol.catalogue.ItemRule;
import dev.tessera.protocol.goods.Slot;
import dev.tessera.protocol.goods.Unique;
import dev.tessera.simulation.context.CellContext;
import dev.tessera.simulation.entity.Body;
import dev.tessera.simulation.entity.Real;
import dev.tessera.simulation.rules.KindRules;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** The half of {@link Self} that only reads. */
abstract class Perception implements Self {
    final Scope scope;
    final CellContext cell;
    final Real entity;

    Perception(Scope scope, Real entity) {
        this.scope = scope;
        this.cell = scope.cell();
        this.entity = entity;
    }

    @Override
    public EntityId id() {
        return entity.id();
    }

    @Override
    public String kind() {
        return entity.kind();
    }

    @Override
    public String name() {
        return entity.name;
    }

    @Override
    public long balance(String asset, String container) {
        if (cell.rules
                .catalogue()
                .getItemsOrDefault(asset, ItemRule.getDefaultInstance())
                .hasUniqueData()) {
            return items().stream()
                    .filter(item ->
                            item.type().equals(asset) && item.container().equals(container))
                    .count();
        }
        return entity.holder.getAssetsOrDefault(new Slot(asset, 0, container).toString(), 0);
    }

    @Override
    public List<Item> items() {
        return Unique.heldBy(entity.holder).stream()
                .filter(item -> !item.hasExpired(cell.nowMillis()))
                .<Item>map(item -> new HeldItem(item, cell.rules))
                .toList();
    }

    @Override
    public Item requireItem(EntityId id) {
        return items().stream()
                .filter(item -> item.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new Refusal("not_held", "You do not have that item."));
    }

    @Override
    public void require(boolean condition, String code, String detail) {
        if (!condition) {
            throw new Refusal(code, detail);
        }
    }

    @Override
    public Entity requireNear(EntityId id, String kind, double metres) {
        String name = cell.rules.kind(kind).name();
        Entity other = find(id).filter(found -> found.kind().equals(name))
                .orElseThrow(() -> new Refusal("not_found", "No " + name + " with that id is in sight."));
        require(distanceTo(other) <= metres, "too_far", "That " + name + " is too far away.");
        return other;
    }

    @Override
    public Optional<Entity> find(EntityId id) {
        Entity other = scope.entities().body(id.value());
        return Optional.ofNullable(other)
                .filter(found -> distanceTo(found) <= scope.entities().sightMetres());
    }

    @Override
    public List<Entity> near(String kind, double metres) {
        KindRules wanted = cell.rules.kind(kind);
        Point here = position();
        List<Body> found = new ArrayList<>();
        scope.entities().forEachWithin(wanted.isPlayer(), here.x(), here.y(), metres, other -> {
            if (other.id != entity.id && other.kind().equals(wanted.name())) {
                found.add(other);
            }
        });
        found.sort(Comparator.<Body>comparingDouble(other -> other.distanceSquared(here.x(), here.y()))
                .thenComparingLong(other -> other.id));
        return List.copyOf(found);
    }

    @Override
    public Optional<Marker> marker(String name) {
        Point here = position();
        return cell.map.markers(name).stream()
                .min(Comparator.comparingDouble(marker -> marker.position().distanceTo(here)));
    }

    @Override
    public String map() {
        return cell.map.name();
    }

    @Override
    public int line() {
        return cell.lease.getCopy().getLine();
    }

    @Override
    public String instance() {
        return cell.lease.getCopy().getInstance();
    }

    @Override
    public Point home() {
        return entity.home;
    }

    @Override
    public Instant now() {
        return Instant.ofEpochMilli(cell.nowMillis());
    }

    @Override
    public RandomGenerator random() {
        return cell.random;
    }
}
