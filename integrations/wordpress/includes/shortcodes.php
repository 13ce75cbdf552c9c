<?php
/** `[prompt-flicks]` and `[pf-clip]`, which take their elements' attributes. */

namespace PromptFlicks;

defined( 'ABSPATH' ) || exit;

const DOUBLE_QUOTE = '(?:["“”„″«»]|&(?:quot|[lr]dquo|#0?34|#822[01]|#8243);)';
const SINGLE_QUOTE = "(?:['‘’′]|&(?:apos|[lr]squo|#0?39|#821[67]);)";
const SPACE        = '(?:\s|\x{a0}|&nbsp;)';

function register_shortcodes(): void {
	foreach ( array_keys( ATTRIBUTES ) as $tag ) {
		add_shortcode( $tag, fn( $typed ) => render_shortcode( $tag, (array) ( $typed ?: array() ) ) );
	}
	// After the blocks are rendered, and before quotes are curled and shortcodes run.
	foreach ( array( 'the_content', 'widget_text_content', 'widget_block_content' ) as $hook ) {
		add_filter( $hook, __NAMESPACE__ . '\tidy_shortcodes', 9 );
	}
}

/**
 * WordPress ends a value at any quote and a shortcode at any `]`, and takes no curly quotes. This rewrites our
 * shortcodes, as people type them, into a form that it reads.
 */
function tidy_shortcodes( $content ) {
	$opening = '\[(?:' . implode( '|', array_keys( ATTRIBUTES ) ) . ')';
	if ( ! is_string( $content ) || ! preg_match( "/$opening/", $content ) ) {
		return $content;
	}
	// A value runs to the quote that the next attribute, or the shortcode's end, follows.
	$next      = '(?=' . SPACE . '*+\/?\]|' . SPACE . '++(?:[\w-]++ *+=|plain\b))';
	$quoted    = fn( string $quote ) => "$quote((?:(?!$opening).)*?)$quote$next";
	$attribute = SPACE . '++([\w-]++)(?: *+= *+(?|' . $quoted( DOUBLE_QUOTE ) . '|' . $quoted( SINGLE_QUOTE ) . '|([\w.-]++)))?';
	$rewrite   = fn( array $found ) => " $found[1]" . ( isset( $found[2] ) ? '="' . escape( $found[2] ) . '"' : '' );
	$tidy      = fn( array $found ) => $found[1] . preg_replace_callback( "/$attribute/u", $rewrite, $found[2] );

	// Only text is rewritten: inside a tag, a new straight quote could end an attribute.
	$pieces = wp_html_split( $content );
	foreach ( $pieces as &$piece ) {
		if ( '' !== $piece && '<' !== $piece[0] ) {
			$piece = preg_replace_callback( "/(?<!\[)($opening)((?:$attribute)++" . SPACE . '*+\/?\])/u', $tidy, $piece ) ?? $piece;
		}
	}
	return implode( $pieces );
}

function render_shortcode( string $tag, array $typed ): string {
	$values = array();
	foreach ( $typed as $name => $value ) {
		// A word with no value has a number for its name.
		$values[ is_int( $name ) ? strtolower( $value ) : $name ] = is_int( $name ) ? 'true' : $value;
	}
	$values['plain'] = filter_var( $values['plain'] ?? false, FILTER_VALIDATE_BOOLEAN );
	// Authors need not remember that the game calls its prompt `initial-prompt`.
	$values += array( ATTRIBUTES[ $tag ][0] => $values['prompt'] ?? '' );

	return render_element( $tag, $values ) . advice_on( $tag, $values );
}

/** Tells those who can edit the post what was ignored. Readers see nothing. */
function advice_on( string $tag, array $values ): string {
	if ( ! current_user_can( 'edit_posts' ) ) {
		return '';
	}
	$known   = array_merge( ATTRIBUTES[ $tag ], array( 'plain', 'height' ) );
	$ignored = array_diff( array_keys( $values ), $known, array( 'prompt', '/' ) );
	if ( isset( $values['height'] ) && ! preg_match( HEIGHT, trim( $values['height'] ) ) ) {
		$ignored[] = "height={$values['height']}";
	}
	if ( ! $ignored ) {
		return '';
	}
	$advice = sprintf(
		/* translators: 1: the words that were ignored, 2: attribute names. */
		__( 'Prompt Flicks ignored: %1$s. Put each value in quotes, and give the height in pixels. The attributes are %2$s. Readers do not see this note.', 'prompt-flicks' ),
		implode( ' ', $ignored ),
		implode( ', ', $known )
	);
	return '<p class="prompt-flicks-advice"><small>' . escape( $advice ) . '</small></p>';
}
