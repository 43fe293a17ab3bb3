package dev.tessera.world.players;

import dev.tessera.node.http.Problem;
import dev.tessera.protocol.state.Place;
import dev.tessera.protocol.terrain.TileTerrain;
import dev.tessera.protocol.world.GameFacts;
import dev.tessera.protocol.world.SurveyRequest;
import dev.tessera.world.leader.LeaderClient;
import io.grpc.StatusRuntimeException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** The game's maps and assets, as the zones told the leader. Blocking; thread-safe. */
@Component
public final class Gazetteer {

    private final LeaderClient leader;
    private volatile GameFacts last = GameFacts.getDefaultInstance();

    Gazetteer(LeaderClient leader) {
        this.leader = leader;
    }

    /** While there is no leader or no zone, what was last heard. */
    public GameFacts facts() {
        try {
            GameFacts latest = leader.stub()
                    .survey(SurveyRequest.newBuilder().setWithGame(true).build())
                    .getGame();
            if (latest.getMapsCount() > 0) {
                last = latest;
            }
        } catch (StatusRuntimeException e) {
            // The last ones will do.
        }
        if (last.getMapsCount() == 0) {
            throw Roster.unavailable("No zone has told which maps exist.");
        }
        return last;
    }

    static Place entrance(GameFacts game, String name) {
        GameFacts.Map map = map(game, name, HttpStatus.BAD_REQUEST);
        return Place.newBuilder()
                .setMap(name)
                .setX(map.getEntranceX())
                .setY(map.getEntranceY())
                .build();
    }

    /** The given point if a body fits there, or with no point the map's entrance. */
    Place resolve(String name, @Nullable Double x, @Nullable Double y) {
        GameFacts game = facts();
        if (x == null && y == null) {
            return entrance(game, name);
        }
        Place place = Place.newBuilder()
                .setMap(name)
                .setX(Problem.required(x, "x"))
                .setY(Problem.required(y, "y"))
                .build();
        if (!new TileTerrain(map(game, name, HttpStatus.BAD_REQUEST).getScene()).fits(place.getX(), place.getY())) {
            throw new Problem(
                    HttpStatus.BAD_REQUEST, "blocked", "Nobody can stand at " + x + ", " + y + " on " + name + ".");
        }
        return place;
    }

    public static GameFacts.Map map(GameFacts game, String name, HttpStatus ifUnknown) {
        List<String> names =
                game.getMapsList().stream().map(map -> map.getScene().getMap()).toList();
        if (!names.contains(name)) {
            throw new Problem(ifUnknown, "unknown_map", "There is no map named \"" + name + "\", only " + names + ".");
        }
        return game.getMaps(names.indexOf(name));
    }
}
