import { SimpleGrid } from "@mantine/core";
import { Page } from "@/ui/Page";
import { Examples } from "./Examples";
import { PasteText } from "./PasteText";
import { Recent } from "./Recent";
import { TranscriptDrop } from "./TranscriptDrop";

export default function HomePage() {
  return (
    <Page
      title="Home"
      about="Label a small model's suggestions, or get a summary that cites its transcript."
    >
      <Recent />
      <SimpleGrid cols={{ base: 1, sm: 2 }}>
        <PasteText />
        <TranscriptDrop />
      </SimpleGrid>
      <Examples />
    </Page>
  );
}
