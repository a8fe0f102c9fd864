package dev.winnow.core.summary.speech;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.Set;

/** Words that any meeting, or any report of one, may hold. */
final class CommonWords {
  private static final String GRAMMAR =
      """
      a about above across after again against all almost along already also although always am
      among an and another any anybody anyone anything are aren't around as at be because been
      before behind being below besides between both but by can can't cannot could couldn't despite
      did didn't do does doesn't doing don't done down due during each either else enough etc even
      ever every everybody everyone everything few for from further had hadn't has hasn't have
      haven't having he her here hers herself him himself his how however i i'd i'll i'm i've if in
      instead into is isn't it it'd it'll its itself just less let many may me might more most much
      must my myself neither never no nobody none nor not nothing now of off on once only onto or
      other others otherwise our ours out over own per rather same several shall she should
      shouldn't since so some somebody someone something still such than that that'd that'll the
      their theirs them themselves then there therefore these they they'd they'll they're they've
      this those though through throughout thus to too toward towards under unless until up upon us
      very via was wasn't we we'd we'll we're we've were weren't what whatever when where whereas
      whether which while who whom whose why will with within without won't would wouldn't yet you
      you'd you'll you're you've your yours
      """;

  private static final String CHAT =
      """
      actually alright anyway basically bit come get gets getting go goes going gonna got guess kind
      kinda know like lot made make makes making maybe mean oh ok okay perhaps please pretty probably
      quite really right see sorry sort stuff sure thank thanks thing things wanna way well yeah yep
      yes
      """;

  private static final String REPORTING =
      """
      according added additionally afterwards agree agreed agreeing agrees answered argued asked
      asks based began begins believe believed believes brought concluded concludes confirmed
      consider considered considering considers conversation decide decided decides described
      describes discuss discussed discusses discussing discussion discussions emphasised emphasized
      emphasizes eventually explain explained explaining explains expressed expresses finally
      firstly furthermore gave given group highlighted highlights importance important include
      included includes including indicated informed introduced introduces lastly later meanwhile
      meeting member members mention mentioned mentioning mentions moreover need needed needs next
      noted notes noting overall participant participants pointed potential presented presents
      proposed proposes proposing raised recommended recommends regarding replied reported
      responded said say saying says secondly speaker speakers specifically stated states stating
      stressed suggest suggested suggesting suggestion suggests summarize summarise summary talk
      talked talking talks team think thinks thought told topic topics various want wanted wants
      """;

  static final Set<String> ENGLISH =
      Set.copyOf(
          Splitter.on(CharMatcher.whitespace())
              .omitEmptyStrings()
              .splitToList(GRAMMAR + CHAT + REPORTING));

  private CommonWords() {}
}
