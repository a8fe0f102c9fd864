package dev.winnow.engine.serving;

/**
 * One request's view of a model: a tree of tokens that grows from its prompt. A read that needs a
 * pass computes all the nodes that the request has added. One thread uses it.
 */
public interface Continuations extends AutoCloseable {
  /** The node of the prompt's last token. */
  int prompt();

  /** The node for this token after the parent. */
  int add(int parent, int token);

  /** Whether no other request is open, so that a pass has room for guesses at no cost to anyone. */
  boolean alone();

  /** For each node, the log-prob of every token that could follow it. */
  float[][] next(int[] nodes);

  /** For each node, the log-prob that its token follows it. */
  float[] logProbs(int[] nodes, int[] tokens);

  @Override
  void close();
}
