/* Makes a level from the one above. A parent keeps its stream, and the new nodes on its way carry that on.
 * The others stand a hillside above their lower parent, and drain to it.
 *
 * A new node's lift lies between its parents'. Any two neighbours lie in one triangle of the level above,
 * so their lifts differ no more than its corners' do.
 *
 * In: the parents' ground with its swings, stream and climate. Out: ground and stream. */
#pragma once

#include "rules/refine/shore.h"

#define IN_PARENT_GROUND 1
#define IN_PARENT_STREAM 2
#define IN_PARENT_CLIMATE 3

/* In 32nds of a step: how far down it lie its middle, and the two nodes of a swing. */
#define MIDDLE_SHARE 16
#define UPPER_SHARE 11
#define LOWER_SHARE 21

#define POND_MOST_RUGGED 46
#define POND_HUMID_MARGIN 10
#define OASIS_RARITY 1 /* In halvings of a pond's chance. */

/* The stream of the level above that runs through a new node. */
struct Reach {
    vint way;          /* 0 if there is none. */
    vint top, bottom;  /* The ground at the ends of its step. */
    vint stream, lift; /* At the top; and the node's own. */
    vint share;
};

/* The way by which a parent's water leaves it on this level. */
RULE vint way_out(vint ground)
{
    vint swing = ground & SWING_MASK;
    return way_turned(ground & WAY_MASK, pick(swing == SWING_ANTICLOCKWISE, 5, swing >> 5));
}

/* A node is a quarter as large as its parent, which loses a little of its catchment to those below it. */
RULE vint stream_below(vint stream)
{
    vint gain = 2 * DOUBLING - (DOUBLING >> min(flow_of(stream) >> 4, 5));
    vint flow = min(flow_of(stream) + gain, LOG_MASK);
    vint discharge = pick(discharge_of(stream) == 0, 0, min(discharge_of(stream) + gain, LOG_MASK));
    return (stream & (255 << SUNK_SHIFT)) | flow | discharge << DISCHARGE_SHIFT;
}

RULE STRUCT Reach unless(STRUCT Reach old, vbool is_other, vint way, vint top, vint bottom, vint stream,
                         vint lift, int share)
{
    old.way = pick(is_other, way, old.way);
    old.top = pick(is_other, top, old.top);
    old.bottom = pick(is_other, bottom, old.bottom);
    old.stream = pick(is_other, stream, old.stream);
    old.lift = pick(is_other, lift, old.lift);
    old.share = pick(is_other, share, old.share);
    return old;
}

/* A swing goes before the tributary that ran along the same side. `streams` are those of the family. */
RULE STRUCT Reach swung(STRUCT Reach reach, vint onward, STRUCT Family family, STRUCT Family streams)
{
    vint back = way_turned(onward, splat(3));
    vbool from_first = both((family.first & SWING_MASK) != 0, way_out(family.first) == onward);
    vbool from_second = both((family.second & SWING_MASK) != 0, way_out(family.second) == back);
    vint top = pick(from_first, family.first, family.second);
    vint top_stream = pick(from_first, streams.first, streams.second);
    vbool ends_left = (top & SWING_MASK) == pick(from_first, SWING_CLOCKWISE, SWING_ANTICLOCKWISE);
    reach = unless(reach, either(from_first, from_second), top & WAY_MASK, top,
                   pick(ends_left, family.left, family.right), top_stream, lift_of(top_stream), UPPER_SHARE);

    vint left = family.left & (WAY_MASK | SWING_MASK);
    vint right = family.right & (WAY_MASK | SWING_MASK);
    vbool left_onward = left == (way_turned(onward, splat(1)) | SWING_CLOCKWISE);
    vbool right_onward = right == (way_turned(onward, splat(5)) | SWING_ANTICLOCKWISE);
    vbool from_left = either(left_onward, left == (way_turned(onward, splat(2)) | SWING_ANTICLOCKWISE));
    vbool from_right = either(right_onward, right == (way_turned(onward, splat(4)) | SWING_CLOCKWISE));
    vbool runs_onward = either(left_onward, right_onward);
    return unless(reach, either(from_left, from_right), pick(runs_onward, onward, back),
                  pick(from_left, family.left, family.right), pick(runs_onward, family.second, family.first),
                  pick(from_left, streams.left, streams.right),
                  lift_of(pick(runs_onward, streams.second, streams.first)), LOWER_SHARE);
}

RULE STRUCT Reach reach_through(vint onward, STRUCT Family family, STRUCT Family streams, vint lift)
{
    vint back = way_turned(onward, splat(3));
    vbool runs_onward = (family.first & (WAY_MASK | SWING_MASK)) == onward;
    vbool runs_back = (family.second & (WAY_MASK | SWING_MASK)) == back;

    STRUCT Reach reach;
    reach.way = pick(runs_onward, onward, pick(runs_back, back, 0));
    reach.top = pick(runs_onward, family.first, family.second);
    reach.bottom = pick(runs_onward, family.second, family.first);
    /* An outlet is as large as the stream that it starts. */
    vbool is_first = (pick(runs_onward, 1, 0) ^ pick(IS_KIND(reach.top, KIND_LAKE), 1, 0)) != 0;
    reach.stream = pick(is_first, streams.first, streams.second);
    reach.lift = lift;
    reach.share = splat(MIDDLE_SHARE);
    return swung(reach, onward, family, streams);
}

/* A pond lies on a stream, so it has an outlet. Only one node in four may be one, so no two touch. */
RULE vbool is_pond(Job job, int row, int col, STRUCT Family family, STRUCT Reach reach, vint level,
                   vint climate, vuint hash)
{
    if ((row & 1) * WINDOW.pond_chance == 0) {
        return splat(0) != 0;
    }
    vint chance = splat(WINDOW.pond_chance);
    vint humidity = (climate >> HUMIDITY_SHIFT) & 255;
    vbool is_oasis = humidity < (TUNING.dry_humid >> 7) + POND_HUMID_MARGIN;
    chance = pick(is_oasis, (chance >> OASIS_RARITY) * WINDOW.has_oases, chance);
    vbool is_lucky = both(as_int(hash >> 16) < chance, (peek32(IN_COLUMNS, 0, col) & 1) == 0);
    if (!any_lane(is_lucky)) {
        return is_lucky;
    }

    vint temperature = (climate & 255) - CHILL_OF((level - COAST_HEIGHT) >> HEIGHT_FRACTION);
    vbool is_suited = both(rugged_of(climate) <= POND_MOST_RUGGED, temperature >= TUNING.snow_temp >> 7);
    vbool is_fed = both(both(reach.way != 0, reach.share == MIDDLE_SHARE), flow_of(reach.stream) >= DOUBLING);
    vbool is_level = both(level >= reach.bottom >> HEIGHT_SHIFT, level < reach.top >> HEIGHT_SHIFT);
    vbool is_clear = both(IS_KIND(family.first & family.second & family.left & family.right, KIND_LAND),
                          ((climate >> INLAND_SHIFT) & INLAND_MASK) >= WINDOW.pond_inland);
    is_clear = both(is_clear, is_on_map(job, row, col, (4 << WINDOW.level) + 3));
    return both(both(is_lucky, is_suited), both(is_fed, both(is_level, is_clear)));
}

/* A node that no stream runs through. Beside a lake it is that lake's bank. */
RULE STRUCT Result hillside_between(Job job, vint onward, STRUCT Family family, STRUCT Family streams,
                                    vint lift, vint climate, vuint hash)
{
    vbool to_first = either(IS_KIND(family.second, KIND_VOID),
                            both(family.first < family.second, (family.first & KIND_MASK) != KIND_VOID));
    vint below = surface_of(pick(to_first, family.first, family.second));
    vint other = pick(to_first, family.second, family.first);
    vint least = pick(IS_KIND(other, KIND_LAKE), surface_of(other) + 2, (below + surface_of(other)) >> 1);
    vint height = max(below + fall_at(job, rugged_of(climate), splat(0), below, byte_of(hash, 1)), least);
    height = min(height, SUMMIT_HEIGHT);

    vint receiver = pick(to_first, streams.first, streams.second);
    vint discharge = min(discharge_from(job, splat(0), climate, height), discharge_of(receiver));
    return result(height << HEIGHT_SHIFT | KIND_LAND | pick(to_first, way_turned(onward, splat(3)), onward),
                  STREAM_OF(splat(0), discharge, max(lift, lift_of(receiver))));
}

RULE STRUCT Result land_between(Job job, int row, int col, STRUCT Parents parents, STRUCT Family family,
                                STRUCT Family streams, STRUCT Reach reach, vint lift, vint climate,
                                vuint hash)
{
    STRUCT Result hillside = hillside_between(job, parents.way, family, streams, lift, climate, hash);
    vint top = surface_of(reach.top);
    vint drop = pick(IS_KIND(reach.bottom, KIND_VOID), 0, top - surface_of(reach.bottom));
    vint height = top - ((drop * reach.share) >> 5);
    vint level = height & -(1 << HEIGHT_FRACTION);
    vbool floods = is_pond(job, row, col, family, reach, level, climate, hash);
    vint ground = pick(floods, level << HEIGHT_SHIFT | KIND_LAKE, height << HEIGHT_SHIFT | KIND_LAND);
    vint stream = (stream_below(reach.stream) & ((1 << SUNK_SHIFT) - 1)) | (255 - reach.lift) << SUNK_SHIFT;
    return result(pick(reach.way != 0, ground | reach.way, hillside.first),
                  pick(reach.way != 0, stream, hillside.second));
}

/* Half way between two dry parents, and otherwise that of the one which is dry. */
RULE vint lift_between(STRUCT Family family, STRUCT Family streams, vuint hash)
{
    vint first = lift_of(streams.first);
    vint second = lift_of(streams.second);
    vint middle = (first + second + (byte_of(hash, 0) >> 7)) >> 1;
    vbool first_is_inland = (family.first & KIND_LAKE) != 0;
    return pick((family.second & KIND_LAKE) != 0, pick(first_is_inland, middle, second), first);
}

/* The mean ruggedness and the lesser distance from the sea, with the rest of the first parent's climate. */
RULE vint climate_between(Job job, STRUCT Parents parents, STRUCT Family family)
{
    vint first = FIRST_PARENT(IN_PARENT_CLIMATE, parents);
    vint second = SECOND_PARENT(IN_PARENT_CLIMATE, parents);
    first = pick(IS_KIND(family.first, KIND_VOID), second, first);
    second = pick(IS_KIND(family.second, KIND_VOID), first, second);
    int rugged = RUGGED_MASK << RUGGED_SHIFT;
    int inland = INLAND_MASK << INLAND_SHIFT;
    return (first & ~(rugged | inland)) | ((((first & rugged) + (second & rugged)) >> 1) & rugged) |
           min(first & inland, second & inland);
}

RULE STRUCT Result sea_between(Job job, STRUCT Parents parents, STRUCT Family family, vuint hash)
{
    vint sea_floor =
        sea_floor_between(job, pick(IS_KIND(family.first, KIND_VOID), family.second, family.first),
                          pick(IS_KIND(family.second, KIND_VOID), family.first, family.second), hash);
    STRUCT Result sea = result(sea_floor << HEIGHT_SHIFT | KIND_SEA, splat(SEA_STREAM));
    if (WINDOW.islet_chance == 0 || !any_lane(sea_floor > OPEN_SEA_HEIGHT)) {
        return sea;
    }
    vint climate = climate_between(job, parents, family);
    vint top = COAST_HEIGHT + fall_at(job, rugged_of(climate), splat(0), splat(COAST_HEIGHT), splat(128));
    vbool rises = both(both(parents.way != 0, is_clear_of_land(family)),
                       may_be_islet(job, sea_floor, crest_of(job, climate), hash));
    return result(pick(rises, top << HEIGHT_SHIFT | KIND_LAND | parents.way, sea.first),
                  pick(rises, STREAM_OF(0, TUNING.has_own_rivers, 0), sea.second));
}

RULE STRUCT Result split_rule(Job job, int row, int col)
{
    STRUCT Parents parents = parents_of(job, row, col);
    STRUCT Family family;
    family.first = FIRST_PARENT(IN_PARENT_GROUND, parents);
    family.second = SECOND_PARENT(IN_PARENT_GROUND, parents);
    family.left = LEFT_CORNER(IN_PARENT_GROUND, parents);
    family.right = RIGHT_CORNER(IN_PARENT_GROUND, parents);
    vuint hash = node_hash(job, row, col);
    vbool is_parent = parents.way == 0;
    if (!any_lane(IS_NOT_KIND((family.first ^ KIND_SEA) | (family.second ^ KIND_SEA), 0))) {
        STRUCT Result sea = sea_between(job, parents, family, hash);
        return result(pick(is_parent, family.first, sea.first), sea.second);
    }

    vint climate = climate_between(job, parents, family);
    STRUCT Family streams;
    streams.first = FIRST_PARENT(IN_PARENT_STREAM, parents);
    streams.second = SECOND_PARENT(IN_PARENT_STREAM, parents);
    streams.left = LEFT_CORNER(IN_PARENT_STREAM, parents);
    streams.right = RIGHT_CORNER(IN_PARENT_STREAM, parents);
    vint lift = lift_between(family, streams, hash);
    STRUCT Reach reach = reach_through(parents.way, family, streams, lift);
    STRUCT Result node = land_between(job, row, col, parents, family, streams, reach, lift, climate, hash);
    vint by_second = byte_of(hash, 0) & 1;
    if (any_lane(IS_NOT_KIND(family.first & family.second, KIND_LAND))) {
        vbool is_estuary = both(reach.way != 0, flow_of(reach.stream) >= ESTUARY_FLOW);
        by_second = owner_of(job, family, rugged_of(climate), is_estuary, hash);
        vint owner = pick(by_second != 0, family.second, family.first);
        STRUCT Result sea = sea_between(job, parents, family, hash);
        vint lake = (owner & ~(WAY_MASK | SWING_MASK)) | pick(reach.top == owner, reach.way, 0);
        vint lake_stream = stream_below(pick(by_second != 0, streams.second, streams.first));
        vbool is_dry = IS_KIND(owner, KIND_LAND);
        node.first = pick(is_dry, node.first, pick(IS_KIND(owner, KIND_SEA), sea.first, lake));
        node.second = pick(is_dry, node.second, pick(IS_KIND(owner, KIND_SEA), sea.second, lake_stream));
    }
    node.first |= by_second * BY_SECOND;
    if ((row & 1) != 0) {
        return node;
    }
    return result(
        pick(is_parent, (family.first & ~(WAY_MASK | SWING_MASK)) | way_out(family.first), node.first),
        pick(is_parent, stream_below(streams.first), node.second));
}
