package dev.winnow.core.summary.search;

import java.util.List;

/**
 * What a search found.
 *
 * @param path the chosen candidate of each segment
 * @param paths how many different paths were rated
 * @param tree the nodes of a tree search, each before its children
 */
public record Search(List<Integer> path, double reward, int paths, List<Node> tree) {
  /** A node, named by the choices that lead to it. */
  public record Node(List<Integer> prefix, int visits, double meanReward) {}
}
