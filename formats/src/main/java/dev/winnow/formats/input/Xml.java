package dev.winnow.formats.input;

import java.io.InputStream;
import java.util.Objects;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** A cursor over the elements of one XML part, by local name. It reads no DTD and no entity. */
final class Xml {
  private final Input input;
  private final XMLStreamReader reader;
  private int depth;

  Xml(Input input, InputStream bytes) {
    this.input = input;
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    factory.setProperty("jdk.xml.maxElementDepth", Limits.NESTING);
    factory.setProperty("jdk.xml.cdataChunkSize", 1 << 16);
    // With no DTD these two count only escapes such as &amp;, of which a large sheet has millions.
    factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", 0);
    factory.setProperty("jdk.xml.totalEntitySizeLimit", 0);
    try {
      reader = factory.createXMLStreamReader(bytes);
    } catch (XMLStreamException e) {
      throw OfficeArchive.damaged(input);
    }
  }

  /** The depth of the element that was just entered, to pass to {@link #nextWithin}. */
  int depth() {
    return depth;
  }

  /** Enters the next element below the one at {@code parent}; false once that one has ended. */
  boolean nextWithin(int parent) {
    while (depth >= parent && advance()) {
      if (reader.isStartElement()) {
        return true;
      }
    }
    return false;
  }

  /** Enters the next element of this name, anywhere in the rest of the part. */
  boolean next(String name) {
    while (nextWithin(0)) {
      if (name().equals(name)) {
        return true;
      }
    }
    return false;
  }

  String name() {
    return reader.getLocalName();
  }

  /** Empty when the element has no such attribute. */
  String attribute(String name) {
    return Objects.requireNonNullElse(reader.getAttributeValue(null, name), "");
  }

  /** Leaves the element that was just entered, and gives the text inside it. */
  String text() {
    StringBuilder text = new StringBuilder();
    int element = depth;
    while (depth >= element && advance()) {
      if (reader.isCharacters()) {
        append(text, reader.getText());
      }
    }
    return text.toString();
  }

  void append(StringBuilder text, String more) {
    if (text.append(more).length() > Limits.TEXT_CHARACTERS) {
      throw input.tooLong(Limits.TEXT_CHARACTERS);
    }
  }

  private boolean advance() {
    try {
      if (!reader.hasNext()) {
        return false;
      }
      switch (reader.next()) {
        case XMLStreamReader.START_ELEMENT -> depth++;
        case XMLStreamReader.END_ELEMENT -> depth--;
        case XMLStreamReader.DTD -> throw OfficeArchive.damaged(input);
        default -> {}
      }
      return true;
    } catch (XMLStreamException e) {
      throw OfficeArchive.damaged(input);
    }
  }
}
