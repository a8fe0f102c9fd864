package dev.winnow.engine.serving;

/**
 * One request's view of a model: a tree of tokens that grows from its prompt. Adding nodes costs
 * nothing until they are read. One thread uses it.
 */
public interface Continuations extends AutoCloseable {
  /** The node of the prompt's last token. */
  int prompt();

  /** The node for this token after the parent. */
  int add(int parent, int token);

  /** For each node, the log-prob of every token that could follow it. */
  float[][] next(int[] nodes);

  /** For each node, the log-prob that its token follows it. */
  float[] logProbs(int[] nodes, int[] tokens);

  @Override
  void close();
}
