package spritestage.sheet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A clip and the clips that follow it, one after another. It may come round to one of them again, and then never ends. */
public final class Chain {
    private final List<Playback> links = new ArrayList<>();
    /** When each link starts, and last when they have all played once. */
    private final List<Double> starts = new ArrayList<>(List.of(0.0));
    /** The link that follows the last, or -1. */
    private final int again;

    /** A clip, and how long it has played. */
    public record Moment(Playback playback, double timeMs) {}

    public Chain(Sheet sheet, Clip first) {
        Map<ClipId, Integer> seen = new HashMap<>();
        Clip clip = first;
        while (clip != null && seen.putIfAbsent(clip.id(), links.size()) == null) {
            Playback playback = new Playback(clip);
            links.add(playback);
            starts.add(starts.get(links.size() - 1) + playback.durationMs());
            clip = playback.ends() && clip.next() != null && !clip.steps().isEmpty()
                    ? sheet.findClip(clip.next())
                            .filter(next -> !next.steps().isEmpty())
                            .orElse(null)
                    : null;
        }
        again = clip == null ? -1 : seen.getOrDefault(clip.id(), -1);
    }

    public Playback first() {
        return links.get(0);
    }

    public boolean ends() {
        return again < 0 && links.get(links.size() - 1).ends();
    }

    /** The time that every clip takes once, with one round of a last one that is endless. */
    public double durationMs() {
        return starts.get(links.size());
    }

    public Moment at(double timeMs) {
        long turn = turnAt(timeMs);
        return new Moment(links.get(linkOf(turn)), timeIn(turn, timeMs));
    }

    /** What {@link Playback#eventsBetween} gives, through each clip in turn. */
    public List<Playback.Fired> eventsBetween(double fromMs, double toMs) {
        List<Playback.Fired> fired = new ArrayList<>();
        long first = turnAt(fromMs);
        long last = turnAt(toMs);
        for (long turn = first; turn <= last; turn++) {
            Playback link = links.get(linkOf(turn));
            fired.addAll(link.eventsBetween(
                    turn == first ? timeIn(turn, fromMs) : -1, turn == last ? timeIn(turn, toMs) : link.durationMs()));
        }
        return fired;
    }

    /** The marks that start in that time. */
    public List<Mark> marksBetween(double fromMs, double toMs) {
        return eventsBetween(fromMs, toMs).stream()
                .filter(fired -> !fired.ends())
                .map(Playback.Fired::mark)
                .toList();
    }

    /** A turn is one playing of one link, counted from 0. */
    private long turnAt(double timeMs) {
        double time = timeMs + 1e-6;
        long rounds = again < 0 ? 0 : (long) Math.max(0, (time - starts.get(again)) / roundMs());
        int found = Collections.binarySearch(starts, again < 0 ? time : time - rounds * roundMs());
        int link = Math.max(0, Math.min(links.size() - 1, found >= 0 ? found : -found - 2));
        return link + rounds * (links.size() - again);
    }

    private int linkOf(long turn) {
        return (int) (turn < links.size() ? turn : again + (turn - again) % (links.size() - again));
    }

    private double timeIn(long turn, double timeMs) {
        long rounds = turn < links.size() ? 0 : (turn - again) / (links.size() - again);
        return turn == 0
                ? timeMs
                : Math.max(0, timeMs - starts.get(linkOf(turn)) - (rounds == 0 ? 0 : rounds * roundMs()));
    }

    private double roundMs() {
        return durationMs() - starts.get(again);
    }
}
