package dev.winnow.engine.transformer;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Sequences of tokens that share their prefixes. Nodes are numbered in the order they were added,
 * so a parent comes before its children. A node attends to its ancestors and itself, and its depth
 * is its position. Not thread-safe.
 */
public final class TokenTree {
  /** The parent of the first token of a sequence. */
  public static final int START = -1;

  private int[] tokens = new int[64];
  private int[] parents = new int[64];
  private int[] depths = new int[64];
  private int size;
  // Most nodes directly follow their parent; only the others are listed.
  private final Map<Long, Integer> branches = new HashMap<>();

  /** The nodes of one pass, copied out so that the tree may grow meanwhile. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Rows(int[] tokens, int[] positions, byte[] visible, int columns) {
    public int count() {
      return tokens.length;
    }
  }

  public int size() {
    return size;
  }

  public int token(int node) {
    return tokens[node];
  }

  /** The node for this token after the parent, which is added if it is new. */
  public int add(int parent, int token) {
    int known = find(parent, token);
    if (known >= 0) {
      return known;
    }
    if (size == tokens.length) {
      tokens = Arrays.copyOf(tokens, 2 * size);
      parents = Arrays.copyOf(parents, 2 * size);
      depths = Arrays.copyOf(depths, 2 * size);
    }
    tokens[size] = token;
    parents[size] = parent;
    depths[size] = parent == START ? 0 : depths[parent] + 1;
    if (parent != size - 1) {
      branches.put(key(parent, token), size);
    }
    return size++;
  }

  /** Adds a sequence after the parent and returns its last node. */
  public int add(int parent, int[] sequence) {
    int node = parent;
    for (int token : sequence) {
      node = add(node, token);
    }
    return node;
  }

  /** The nodes of the longest prefix of the sequence that the tree holds. */
  public int[] match(int[] sequence) {
    int[] path = new int[Math.min(sequence.length, size)];
    int length = 0;
    for (int node = START; length < path.length; length++) {
      node = find(node, sequence[length]);
      if (node < 0) {
        break;
      }
      path[length] = node;
    }
    return Arrays.copyOf(path, length);
  }

  /**
   * The nodes from {@code from} up to {@code to}, with a row of {@code columns} bytes for each that
   * is 1 at the nodes it attends to.
   */
  public Rows rows(int from, int to, int columns) {
    byte[] visible = new byte[Math.multiplyExact(to - from, columns)];
    for (int node = from; node < to; node++) {
      int row = (node - from) * columns;
      int parent = parents[node];
      if (parent >= from) {
        System.arraycopy(visible, (parent - from) * columns, visible, row, parent + 1);
      } else {
        // A node whose number is its depth has all the earlier nodes as its ancestors.
        for (; parent != START && depths[parent] != parent; parent = parents[parent]) {
          visible[row + parent] = 1;
        }
        Arrays.fill(visible, row, row + parent + 1, (byte) 1);
      }
      visible[row + node] = 1;
    }
    return new Rows(
        Arrays.copyOfRange(tokens, from, to),
        Arrays.copyOfRange(depths, from, to),
        visible,
        columns);
  }

  private int find(int parent, int token) {
    int next = parent + 1;
    if (next < size && parents[next] == parent && tokens[next] == token) {
      return next;
    }
    return branches.getOrDefault(key(parent, token), -1);
  }

  private static long key(int parent, int token) {
    return ((long) token << 32) | (parent + 1);
  }
}
